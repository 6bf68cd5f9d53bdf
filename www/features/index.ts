import { achievements } from "./achievements/index.ts";
import { daily } from "./daily/index.ts";
import { help } from "./help/index.ts";
import { journey } from "./journey/index.ts";
import { menu } from "./menu/index.ts";
import { multiplayer } from "./multiplayer/index.ts";
import { replays } from "./replays/index.ts";
import { scores } from "./scores/index.ts";
import { settings } from "./settings/index.ts";
import { solo } from "./solo/index.ts";
import { turnByTurn } from "./turn-by-turn/index.ts";
import { twists } from "./twists/index.ts";

/** Their offers, cards and buttons come in this order. */
export const FEATURES = [
  solo,
  menu,
  replays,
  journey,
  daily,
  multiplayer,
  twists,
  turnByTurn,
  achievements,
  scores,
  settings,
  help,
];
