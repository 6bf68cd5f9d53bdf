// Generated from the Rust types by `cargo test -p tanchi-web typescript`. Do not edit.
import type { Twist } from "../public/engine";
import type { Clash, Mix } from "./data";

export const MODES = ["classic", "digits", "sprint", "blocks", "frogs", "rush", "maze", "matrix", "daily", "duel", "arena", "journey", "quest", "puzzle", "endless"] as const;

export const MODE_FACTS = {
  classic: {"family":"solo","fillsBoard":true,"look":"garden","seats":[1,1],"usual":{"cols":16,"foods":1,"level":5,"rows":16,"wrap":false}},
  digits: {"family":"solo","fillsBoard":true,"look":"digits","seats":[1,1],"usual":{"level":4}},
  sprint: {"family":"solo","fillsBoard":true,"look":"sprint","seats":[1,1],"usual":{}},
  blocks: {"family":"solo","fillsBoard":true,"look":"blocks","seats":[1,1],"usual":{"level":4}},
  frogs: {"family":"solo","fillsBoard":true,"look":"frogs","seats":[1,1],"usual":{"level":1}},
  rush: {"family":"solo","fillsBoard":true,"look":"rush","seats":[1,1],"usual":{}},
  maze: {"family":"solo","fillsBoard":false,"look":"garden","seats":[1,1],"usual":{}},
  matrix: {"family":"solo","fillsBoard":false,"look":"matrix","seats":[1,1],"usual":{}},
  daily: {"family":"daily","fillsBoard":true,"look":"garden","seats":[1,1],"usual":{}},
  duel: {"family":"multiplayer","fillsBoard":false,"look":"garden","seats":[2,4],"usual":{"cols":20,"foods":3,"level":4,"players":1,"rivals":1,"rows":20,"skill":2,"wrap":false}},
  arena: {"family":"multiplayer","fillsBoard":false,"look":"garden","seats":[2,8],"usual":{"cols":28,"foods":5,"level":4,"players":1,"rivals":5,"rows":28,"skill":2,"wrap":false}},
  journey: {"family":"journey","fillsBoard":true,"look":"garden","seats":[1,1],"usual":{"stage":1}},
  quest: {"family":"daily","fillsBoard":true,"look":"garden","seats":[1,1],"usual":{}},
  puzzle: {"family":"puzzle","fillsBoard":true,"look":"garden","seats":[1,1],"usual":{"stage":1}},
  endless: {"family":"endless","fillsBoard":true,"look":"garden","seats":[1,1],"usual":{"rivals":24,"skill":2}},
} as const;

export const PROPORTIONS: Record<string, number> = { sprint: 31 / 20, frogs: 34 / 49, journey: 13 / 14, puzzle: 1, endless: 1 };

export const OPTION_NAMES = ["mode","seed","level","cols","rows","wrap","foods","map","date","twists","goal","seconds","players","rivals","skill","stage"] as const;

export const RULE_OPTIONS = ["goal","seconds"] as const;

export const DESCRIPTORS = {
  mode: {"kind":"mode","modes":[],"remembered":"forAllModes"},
  seed: {"kind":"number","modes":["classic","digits","sprint","blocks","frogs","rush","maze","matrix","duel","arena","endless"],"range":[0,4294967295],"remembered":"never"},
  level: {"kind":"number","modes":["classic","digits","blocks","frogs","duel","arena"],"range":[1,9],"remembered":"forEachMode"},
  cols: {"kind":"number","modes":["classic","duel","arena"],"range":[4,64],"remembered":"forEachMode"},
  rows: {"kind":"number","modes":["classic","duel","arena"],"range":[4,64],"remembered":"forEachMode"},
  wrap: {"kind":"flag","modes":["classic","duel","arena"],"remembered":"forEachMode"},
  foods: {"kind":"number","modes":["classic","duel","arena"],"range":[1,5],"remembered":"forEachMode"},
  map: {"kind":"map","modes":["classic","puzzle"],"remembered":"forEachMode"},
  date: {"kind":"date","modes":["daily","quest","puzzle"],"remembered":"never"},
  twists: {"kind":"twists","modes":["classic","digits","sprint","blocks","frogs","rush","maze","matrix","duel","arena"],"remembered":"forAllModes"},
  goal: {"kind":"number","modes":["classic","digits","sprint","blocks","frogs","rush","maze","matrix"],"offered":[10,20,25,50,100,200],"range":[1,4096],"remembered":"forAllModes"},
  seconds: {"kind":"number","modes":["classic","digits","sprint","blocks","frogs","rush","maze","matrix","duel","arena","endless"],"offered":[30,60,120,180,300],"range":[5,3600],"remembered":"forAllModes"},
  players: {"kind":"number","modes":["duel","arena"],"range":[0,4],"remembered":"forEachMode"},
  rivals: {"kind":"number","modes":["duel","arena","endless"],"range":[0,7],"remembered":"forEachMode"},
  skill: {"kind":"number","modes":["duel","arena","endless"],"range":[1,4],"remembered":"forEachMode"},
  stage: {"kind":"number","modes":["journey","puzzle"],"range":[1,40],"remembered":"forEachMode"},
} as const;

export const LEAST_MULTIPLAYER_SIDE = 10;

export const ROCK_LAYOUTS: readonly string[] = ["..................../..................../..................../..................../..................../......xxxxxxxx....../..................../..................../..................../..................../....>.............../..................../..................../..................../......xxxxxxxx....../..................../..................../..................../..................../....................","..................../..................../..................../...xxxx......xxxx.../...x............x.../...x............x.../...x............x.../..................../..................../..................../....>.............../..................../..................../...x............x.../...x............x.../...x............x.../...xxxx......xxxx.../..................../..................../....................","..................../..................../..................../.........xx........./.........xx........./.........xx........./.........xx........./.........xx........./..................../...xxxxx....xxxxx.../...xxxxx....xxxxx.../..................../.........xx........./.........xx........./.........xx........./.........xx........./.........xx........./....>.............../..................../....................","..................../..................../..................../...xx..xx..xx..xx.../...xx..xx..xx..xx.../..................../..................../...xx..xx..xx..xx.../...xx..xx..xx..xx.../..................../...>................/...xx..xx..xx..xx.../...xx..xx..xx..xx.../..................../..................../...xx..xx..xx..xx.../...xx..xx..xx..xx.../..................../..................../....................","..................../..................../..................../...xxxxx....xxxxx.../...x............x.../...x............x.../...x............x.../...x............x.../........xxxx......../........xxxx......../........xxxx......../........xxxx......../...x............x.../...x............x.../...x............x.../...x............x.../...xxxxx....xxxxx.../..................../....>.............../....................","..................../...>................/..................../xxxxxxxx..xxxxxx..../..................../..................../..................../....xxxxxx..xxxxxxxx/..................../..................../..................../..................../xxxxxxxx..xxxxxx..../..................../..................../..................../....xxxxxx..xxxxxxxx/..................../..................../....................","......x......x....../......x......x....../...>................/..................../......x......x....../......x......x....../xx..xxxxx..xxxxx..xx/......x......x....../......x......x....../.........xx........./.........xx........./......x......x....../......x......x....../xx..xxxxx..xxxxx..xx/......x......x....../......x......x....../..................../..................../......x......x....../......x......x......","..................../..................../..xxxxxxxxxxxxxxxx../..x....x....x....x../..x....x....x....x../..x....x....x....x../..x....x....x....x../..x....x....x....x../..x....x....x....x../..................../....>.............../..x....x....x....x../..x....x....x....x../..x....x....x....x../..x....x....x....x../..x....x....x....x../..x....x....x....x../..xxxxxxxxxxxxxxxx../..................../....................","....>.............../..................../..xxxxxxx..xxxxxxx../..x..............x../..x..............x../..x..xxxxxxxxxx..x../..x..x........x..x../..x..x........x..x../..x..x..x..x..x..x../........x..x......../........x..x......../..x..x..x..x..x..x../..x..x........x..x../..x..x........x..x../..x..xxxxxxxxxx..x../..x..............x../..x..............x../..xxxxxxx..xxxxxxx../..................../....................","...>................/..................../..xxxxxxx..xxxxxxx../..x..............x../..x..............x../..x..xxxx..xxxx..x../.....x........x...../.....x........x...../xxx..x..xxxx..x..xxx/.....x..x..x..x...../.....x..x..x..x...../..xxxx..x..x..xxxx../........x..x......../........x..x......../xxxxx..xx..xx..xxxxx/..................../..................../..xxxxxxxxxxxxxxxx../.........xx........./.........xx........."];

export const TWISTS = ["flying", "shy", "magnet", "bonus", "shells", "keys", "crates", "poison", "walls", "portals", "mines", "arrows", "ice", "night", "flip", "gaps", "mirror", "moult", "hunger", "gentle", "order", "tide"] as const;

export const SOLO_TWISTS: readonly Twist[] = ["mirror","gentle"];

export const CONFLICTS: readonly [Twist, Twist, Clash][] = [["flying","shy","motion"],["flying","magnet","motion"],["shy","magnet","motion"],["magnet","shells","ambush"],["shells","crates","ambush"],["keys","crates","packing"],["keys","order","packing"],["crates","order","packing"],["hunger","gentle","starving"]];

export const MIXES: readonly Mix[] = [{"name":"fireflies","twists":["flying","bonus","night"]},{"name":"rink","twists":["magnet","portals","ice"]},{"name":"twins","twists":["gaps","mirror"]},{"name":"warehouse","twists":["crates","walls"]},{"name":"heist","twists":["keys","mines","hunger"]},{"name":"boomerang","twists":["shells","flip"]}];

export const STAGES = 40;

export const STAGES_A_CHAPTER = 8;

export const PUZZLES = 60;

export const MOST_ENDLESS_RIVALS = 40;

export const MOST_ENDLESS_SKILL = 3;

export const PUZZLES_A_CHAPTER = 12;

export const ACHIEVEMENTS = ["chapter","gold","ghost","long","full","rocket","booster","lopsided","ouroboros","corners","maze","beetles","commuter","knot","dizzy","sapper","cocktail","duellist","champion","tourist","collector","flawless","journey","constellation","hunter","giant","crowned","buzzer"] as const;

export const LOOKS = ["garden", "lcd", "digits", "sprint", "blocks", "frogs", "rush", "matrix", "orchard", "shore", "town", "mountain", "moon"] as const;

export const SKINS = ["jade", "river", "plum", "blossom", "tiger", "coral", "panda", "midnight", "bamboo", "dragon", "racer", "candy", "melon", "koi", "porcelain", "bee", "aurora", "sovereign", "ladybird", "zebra", "galaxy", "sprout", "flame", "rainbow"] as const;

export const UNLOCKS = {
  "ladybird": {"stars":6},
  "zebra": {"stars":30},
  "galaxy": {"stars":75},
  "sprout": {"streak":3},
  "flame": {"streak":7},
  "rainbow": {"streak":30},
  "melon": {"achievement":"chapter"},
  "koi": {"achievement":"ouroboros"},
  "porcelain": {"achievement":"gold"},
  "bee": {"achievement":"beetles"},
  "aurora": {"achievement":"journey"},
  "sovereign": {"achievement":"constellation"},
} as const;

export const FOODS = ["apple", "cherries", "strawberry", "peach", "grapes", "carrot", "dumpling", "tanghulu", "doughnut", "mixed"] as const;
