// How the element shares out its room. The style sheets have the same figures, in CSS pixels.

import type { Role } from "../../engine/index.ts";
import { clamp } from "../../lib/clamp.ts";
import type { Measures } from "../model/index.ts";

const PADDING = 12;
const TOOLS = 44;
const CONTROL_ROW = 48;
/** The pad is three keys each way, and the least is of 44 px keys. */
const LEAST_CROSS = 140;
const BEST_CROSS = 204;
/** Beside the pad, the buttons and the status need this much. */
const BESIDE_CROSS = 148;
/** In a panel only the buttons are beside it. With less, the round ones stand in one tall column. */
const BUTTONS = 140;
const ROUND_BUTTONS = 172;

// The rest are for text of the usual size, and grow with it.
const PANEL = 260;
const LARGE_PANEL = 330;
const FIGURES = 54;
const LARGE_HEADER_AND_STATUS = 315;
const STATUS = 36;
const DOORS_IN_A_ROW = 64;
const DOORS_IN_A_GRID = 200;
/** From this height a large panel has room for them under any card. */
const DOORS_UNDER_A_CARD = 700;
const STANDINGS = 36;
/** The least that shows of each half, beyond the board, where two players face each other. */
const ZONE = 44;
const RULE = 36;
const MOST_RULES = 3;
/** From this width the header fits in one row, and below the others it leaves things out. */
const ROOMY_WIDTH = 600;
const SLIM_WIDTH = 360;
const NARROW_WIDTH = 296;

export interface Needs {
  width: number;
  height: number;
  /** The text's size against the usual. */
  scale: number;
  /** The board's width over its height. */
  aspect: number;
  mayTurn: boolean;
  role: Role;
  hasPad: boolean;
  hasStandings: boolean;
  isFacing: boolean;
  ownsScreen: boolean;
}

/** These are also the classes that the style sheets follow. */
export const LAYOUTS = ["tall", "roomy", "wide"] as const;
export const TRAITS = ["own-screen", "spare", "large", "slim", "narrow", "cramped"] as const;

type Trait = (typeof TRAITS)[number];

export interface Arrangement {
  layout: (typeof LAYOUTS)[number];
  traits: Trait[];
  isTurned: boolean;
  /** The board's width and height, were its cells of any size. */
  board: [number, number];
  cross: number;
  doors: Measures["doors"];
  cards: Measures["cards"];
  rules: Measures["rules"];
}

/** One rule goes where the status is, and others in the height that is left over. */
const rulesIn = (spare: number) => clamp(1, 1 + Math.floor(spare / RULE), MOST_RULES);

const holding = (traits: Partial<Record<Trait, boolean>>) => TRAITS.filter((name) => traits[name]);

/** With the header above the board and the controls below. */
function stacked(needs: Needs) {
  const { width, height, scale, aspect, role, hasPad, hasStandings, isFacing, ownsScreen } = needs;
  const [isRoomy, isNarrow] = [width >= ROOMY_WIDTH * scale, width < NARROW_WIDTH * scale];
  const hasScreen = ownsScreen && !isNarrow;
  const forSeats = (hasStandings ? STANDINGS : 0) + (isFacing ? 2 * ZONE : 0);
  const header = (FIGURES + forSeats) * scale + (isRoomy && !hasScreen ? 0 : TOOLS);
  const least = isRoomy && ownsScreen ? BEST_CROSS : LEAST_CROSS;
  const controls = hasPad ? least : CONTROL_ROW * (role === "replay" ? 2 : 1);
  const spare = height - header - STATUS * scale - controls - width / aspect;
  const isCramped = hasPad && spare < 0 && width - least >= BESIDE_CROSS * scale;
  const boardHeight = width / aspect + Math.min(spare + (isCramped ? STATUS * scale : 0), 0);
  // The pad grows after the doors have their room, unless that would leave it at its least.
  const forDoors =
    hasScreen && spare >= (DOORS_IN_A_ROW + 24) * scale ? (DOORS_IN_A_ROW + 4) * scale : 0;
  const most = Math.min(BEST_CROSS, width - BESIDE_CROSS - 24);
  const cross = clamp(least, least + spare - forDoors, most);
  const free = (spare - (hasPad ? cross - least : 0)) / scale;
  const hasSpare = hasScreen && free >= DOORS_IN_A_ROW && !isFacing;
  return {
    layout: isRoomy && !hasScreen ? "roomy" : "tall",
    traits: holding({
      "own-screen": hasScreen,
      spare: hasSpare,
      slim: width < SLIM_WIDTH * scale,
      narrow: isNarrow,
      cramped: isCramped,
    }),
    board: [boardHeight * aspect, boardHeight],
    cross,
    doors: hasSpare && !forSeats ? "in-a-row" : undefined,
    cards: hasScreen || isNarrow || hasPad || isFacing ? "docked" : "on-board",
    // A game in a post has no height to spare, but a large board can give a little.
    rules: rulesIn(Math.max(free, isCramped ? 0 : boardHeight / scale / 8)),
  } satisfies Partial<Arrangement>;
}

/** With all of that in a panel beside it, or for two who face each other in one on each side. */
function sideBySide(needs: Needs) {
  const { width, height, scale, aspect, hasPad, hasStandings, isFacing, ownsScreen } = needs;
  const isLarge = height >= 560 * scale && width >= 900 * scale && !isFacing;
  const panels = isFacing ? 2 : 1;
  const boardWidth = Math.min(
    width - panels * (isLarge ? LARGE_PANEL : PANEL) * scale,
    height * aspect,
  );
  const panel = (width - boardWidth) / panels - 8;
  const standings = hasStandings ? STANDINGS * (isLarge ? 6 : 1) : 0;
  const isNarrow = panel < NARROW_WIDTH * scale;
  const hasScreen = ownsScreen && !isNarrow;
  const spare =
    height -
    (standings + (isLarge ? LARGE_HEADER_AND_STATUS : TOOLS + FIGURES + STATUS * 1.5)) * scale;
  const buttons = hasScreen ? ROUND_BUTTONS : BUTTONS;
  const cross = clamp(LEAST_CROSS, Math.min(spare, panel - buttons), BEST_CROSS);
  const unused = (spare - (hasPad ? cross : 2 * CONTROL_ROW) - 12) / scale;
  const free = hasScreen && (isLarge || !hasStandings) && !isFacing ? unused : 0;
  return {
    layout: "wide",
    traits: holding({
      "own-screen": hasScreen,
      large: isLarge,
      slim: hasScreen && !isLarge,
      narrow: isNarrow,
    }),
    board: [boardWidth, boardWidth / aspect],
    cross,
    doors: free >= DOORS_IN_A_GRID ? "in-a-grid" : free >= DOORS_IN_A_ROW ? "in-a-row" : undefined,
    cards: hasScreen && isLarge && height >= DOORS_UNDER_A_CARD * scale ? "over-doors" : "docked",
    rules: rulesIn(unused / 1.5),
  } satisfies Partial<Arrangement>;
}

/** Whichever arrangement leaves the board largest. */
export function bestArrangement(needs: Needs): Arrangement {
  const inner = {
    ...needs,
    width: needs.width - PADDING,
    height: needs.height - PADDING,
    hasPad: needs.hasPad && needs.role === "own" && !needs.isFacing,
  };
  const all = (needs.mayTurn ? [false, true] : [false]).flatMap((isTurned) => {
    const shown = { ...inner, aspect: isTurned ? 1 / needs.aspect : needs.aspect };
    return [stacked(shown), sideBySide(shown)].map((each): Arrangement => ({ ...each, isTurned }));
  });
  const size = ({ board }: Arrangement) => Math.max(...board);
  return all.reduce((best, each) => (size(each) > size(best) ? each : best));
}
