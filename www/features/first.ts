// What features add to a first classic game, and so to the first part that a page loads. Doors come
// in this order.
import "./dashboard/first.ts";
import "./solo/first.ts";
import "./replays/first.ts";
import "./classic/first.ts";
import "./journey/first.ts";
import "./daily/first.ts";
import "./multiplayer/first.ts";
import "./achievements/first.ts";
