// The features that come with the part `solo`. Each adds itself to the shell, and their cards and
// styles come in this order.
import "./first.ts";
import "./menu/index.ts";
import "./classic/index.ts";
import "./puzzles/door.ts";
import "./retro/index.ts";
import "./replays/index.ts";
import "./name/index.ts";
import "./sharing/index.ts";
import "./friends/index.ts";
import "./compact/index.ts";
import "./journey/index.ts";
import "./daily/index.ts";
import "./multiplayer/index.ts";
import "./twists/index.ts";
import "./turn-by-turn/index.ts";
import "./wardrobe/index.ts";
import "./scores/index.ts";
import "./achievements/index.ts";
import "./sound/index.ts";
