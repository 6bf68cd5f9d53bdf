// Each adds itself to the shell. Their offers, cards and buttons come in this order.
import "./solo/index.ts";
import "./menu/index.ts";
import "./replays/index.ts";
import "./journey/index.ts";
import "./daily/index.ts";
import "./multiplayer/index.ts";
import "./twists/index.ts";
import "./turn-by-turn/index.ts";
import "./achievements/index.ts";
import "./scores/index.ts";
import "./settings/index.ts";
import "./help/index.ts";
