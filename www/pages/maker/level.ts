// A level: a tag of `classic` on a map, which may hold its author's run as `challenge`, or one
// of `puzzle` on a map, which never does.

import type { Fault } from "../../core/model/index.ts";
import {
  hasEnded,
  type MatchSource,
  OPTION_NAMES,
  type Options,
  recordedIn,
  type Summary,
  takes,
  withMatch,
} from "../../engine/index.ts";
import { puzzleIn, readPuzzle, readSketch } from "../../engine/maker.ts";
import {
  codeOf,
  faultOf,
  isSame,
  omit,
  optionsOf,
  pick,
  presentationOf,
  requestOf,
  signedCode,
  type Tag,
  tagOf,
} from "../editor/tag.ts";
import { kindOf } from "./kinds.ts";

const SIDE = 12;
/** A map with one of these has no cells to show, or not those that were meant. */
const UNREADABLE = ["too-long", "spaces", "uneven", "size"];

/** Whether a text that cannot be played is a map to be mended, and not some other text. */
function isMendable(map: string, mode = "classic"): boolean {
  const kind = kindOf({ mode });
  const rows = kind
    .read(map)
    .split("/")
    .map((row) => [...row]);
  const [cols = 0, signs] = [rows[0]?.length, rows.flat()];
  const isRectangle =
    Math.min(cols, rows.length) >= 4 && rows.every(({ length }) => length === cols);
  return (
    isRectangle && signs.filter((sign) => kind.signs.includes(sign)).length >= signs.length / 3
  );
}

export const newSeed = () => Math.floor(Math.random() * 1e6);

const levelIn = (source: MatchSource): Options => withMatch(source, (match) => match.asLevel());

const levelOfRun = (code: string) => levelIn({ kind: "replay", code });

export function blankLevel(): Tag {
  const rows = Array.from({ length: SIDE }, (_, y) => (y === 2 ? "..>" : "").padEnd(SIDE, "."));
  const map = rows.join("/");
  return levelFrom({ map, level: "3", goal: "5", seed: `${newSeed()}`, locked: "true" });
}

export function blankPuzzle(): Tag {
  const map = "........./........./.......e./....f..../.>>h...x./.xxxx.xx./..xx..xx.";
  return levelFrom({ mode: "puzzle", map, locked: "true" });
}

/** A stage, a day or a code gives its map, and nothing of how it was solved. */
function puzzleOf(code: string): Tag | undefined {
  const map = puzzleIn(code);
  return map === undefined ? undefined : { mode: "puzzle", map };
}

/** A map that cannot be played yet has its other options judged on an open board. */
function rulesOf(tag: Tag): Tag {
  const { challenge, replay } = requestOf(tag);
  const signed = challenge ?? replay;
  if (signed) return puzzleOf(codeOf(signed)) ?? tagOf(levelOfRun(codeOf(signed)));
  const { map, ...options } = optionsOf(tag);
  const fault = faultOf(pick(tag, OPTION_NAMES));
  if (fault && (!map || UNREADABLE.includes(fault.problem ?? ""))) throw fault;
  if (map && fault?.code === "bad-map" && !isMendable(map, options.mode)) throw fault;
  if (options.mode === "puzzle") {
    if (map) return { mode: "puzzle", map: readPuzzle(map) };
    return puzzleOf(withMatch({ kind: "live", options }, (match) => match.save())) ?? {};
  }
  const { seed, ...level } = levelIn({ kind: "live", options });
  // A stage or a day decides its own food.
  const isSeeded = options.seed !== undefined || !takes(options.mode ?? "classic", "seed");
  return tagOf({ ...level, seed: isSeeded && seed, map: map ? readSketch(map) : level.map });
}

/** The game of the code that a tag has, if it has one. */
export function runIn(tag: Tag): Summary | undefined {
  const { challenge, replay = "" } = requestOf(tag);
  return recordedIn(codeOf(challenge ?? replay))?.game;
}

export const modeOf = (tag: Tag) => runIn(tag)?.mode ?? optionsOf(tag).mode ?? "classic";

/** Any game as a level. Throws a `Fault` if it cannot be one. */
export function levelFrom(tag: Tag): Tag {
  const { nonsense, challenge, replay, locked } = requestOf(tag);
  if (nonsense) throw { code: "bad-option", option: nonsense } satisfies Fault;
  const level = {
    ...presentationOf(tag),
    ...pick(tag, ["script"]),
    // A run's game is fixed without saying so.
    ...tagOf({ locked: locked || !!(challenge ?? replay) }),
    ...rulesOf(tag),
  };
  const proved = tagOf({ ...level, challenge: signedCode(challenge ?? replay) });
  return proofOf(proved) ? proved : level;
}

/** Without a goal or an exit, any score will do. */
export const mustBeWon = ({ goal, map = "" }: Tag) => !!goal || map.includes("e");

/** The run that the level holds, if that clears the level as it is now. */
export function proofOf(level: Tag): Summary | undefined {
  const code = codeOf(level.challenge ?? "");
  const game = recordedIn(code)?.game;
  if (game?.mode !== "classic" || game.assisted) return undefined;
  const isCleared = mustBeWon(level) ? game.phase === "won" : hasEnded(game) && game.eaten > 0;
  const rules = omit(level, ["challenge"]);
  if (!isCleared || faultOf(rules) || optionsOf(rules).seed === undefined) return undefined;
  const own = levelIn({ kind: "live", options: optionsOf(rules) });
  return isSame(tagOf(levelOfRun(code)), tagOf(own)) ? game : undefined;
}

/** A run of an earlier drawing stays with the level, in case the change is taken back. */
export const forReaders = (level: Tag): Tag =>
  proofOf(level) ? level : omit(level, ["challenge"]);

/** The level with this run, if it clears the level and betters any that it has. */
export function withRun(level: Tag, code: string): Tag | undefined {
  const seed = level.seed ?? `${recordedIn(codeOf(code))?.game.seed}`;
  const proved = { ...level, seed, challenge: code };
  const [run, old] = [proofOf(proved), proofOf(level)];
  if (!run || !old) return run && proved;
  // The two are not ranked against each other, and most readers play in real time.
  if (run.turnByTurn !== old.turnByTurn) return old.turnByTurn ? proved : undefined;
  const isQuicker = run.merit === old.merit && run.phase === "won" && run.elapsedMs < old.elapsedMs;
  return run.merit > old.merit || isQuicker ? proved : undefined;
}
