// What features add to a first classic game, and so to the first part that a page loads. Offers and
// buttons come in this order.
import "./solo/first.ts";
import "./menu/first.ts";
import "./replays/first.ts";
import "./journey/first.ts";
import "./daily/first.ts";
import "./multiplayer/first.ts";
import "./twists/first.ts";
import "./achievements/first.ts";
import "./scores/first.ts";
import "./settings/first.ts";
import "./help/first.ts";
