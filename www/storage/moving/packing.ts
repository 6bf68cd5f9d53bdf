// Chooses what of a profile goes into a moving code of limited length.
import { ACHIEVEMENTS, SKINS, unlockOf } from "../../engine/catalogue.ts";
import { localDate, type ReadonlyProfile } from "../profile.ts";
import type { Entry } from "../records/scores.ts";
import { cleanName } from "../records/typed-text.ts";
import { storedSettings } from "../stored-settings.ts";
import { SETTINGS, writeCode } from "./code.ts";
import {
  dayNumbered,
  daysIn,
  type Holdings,
  isOfADay,
  longestStreak,
  numberOfDay,
} from "./holdings.ts";

export interface Packed {
  code: string;
  held: Holdings;
  /** How many there was no room for. */
  leftOut: { bests: number; days: number; packs: number };
}

/** Only an edited file gives a table any other name, or a day or a pack any other id. */
const isPlainTable = (id: string) => /^[\w,=+-]{1,400}\|/.test(id);
const isDated = ([id]: [string, unknown]) => dayNumbered(numberOfDay(id)) === id;

const isHashed = ([id]: [string, unknown]) => (Number.parseInt(id, 36) >>> 0).toString(36) === id;

const isOfStage = ([id]: Entry) => Number(id.startsWith("journey,"));

/** The table that was played last comes first. Stages come after all others, as their stars stand for them. */
export function holdingsOf(profile: ReadonlyProfile): Holdings {
  const bests = profile.scores.playedTables().map(({ best }) => best);
  bests.sort((a, b) => isOfStage(a) - isOfStage(b));
  // A score is there to be beaten only on its own day, which may be today on the other device.
  const since = localDate(1);
  return {
    stage: profile.stages.entries(),
    quest: profile.quests.entries().filter(isDated),
    day: profile.days
      .entries()
      .filter(isDated)
      .map(([date, day]) => [date, date < since ? { ...day, score: 0 } : day]),
    feat: profile.achievements
      .entries()
      .filter(([name]) => ACHIEVEMENTS.some((known) => known === name)),
    puzzle: profile.puzzles
      .entries()
      .filter((entry) => entry[1].stars && (isDated(entry) || !isOfADay(entry))),
    pack: profile.packs
      .entries()
      .filter(isHashed)
      .sort(([, a], [, b]) => b.at - a.at),
    mode: profile.modes.entries(),
    score: bests
      .filter(([id]) => isPlainTable(id))
      .map(([id, best]) => [id, { ...best, name: cleanName(best.name) }]),
    setting: [...storedSettings.all()].filter(
      ([name, value]) => SETTINGS.includes(name) && value !== "",
    ),
  };
}

/** Those that have unlocked a skin come first, and then the latest. */
function datesByWorth(all: Holdings): string[] {
  const needed = Math.max(...SKINS.map((skin) => unlockOf(skin).streak ?? 0));
  const dates = daysIn(all)
    .map(([date]) => date)
    .sort();
  return [...new Set([...longestStreak(all).slice(-needed), ...dates.reverse()])];
}

/** Bests give way first, then packs, and then days. The rest is always there, even if it is over `room`. */
export function pack(all: Holdings, room: number): Packed {
  const dates = datesByWorth(all);
  const withOnly = (count: number): Packed => {
    const kept = new Set(dates.slice(0, count));
    const isKept = ([date]: [string, unknown]) => kept.has(date);
    const packs = all.pack.slice(0, count - kept.size);
    const score = all.score.slice(0, count - kept.size - packs.length);
    const puzzle = all.puzzle.filter((entry) => !isOfADay(entry) || isKept(entry));
    const held = {
      ...all,
      quest: all.quest.filter(isKept),
      day: all.day.filter(isKept),
      puzzle,
      pack: packs,
      score,
    };
    const leftOut = {
      bests: all.score.length - score.length,
      days: dates.length - kept.size,
      packs: all.pack.length - packs.length,
    };
    return { code: writeCode(held), held, leftOut };
  };
  // No day, pack or best takes less than two bits, so three to a character is the most.
  let [fits, most] = [0, Math.min(dates.length + all.pack.length + all.score.length, 3 * room)];
  while (fits < most) {
    const count = Math.ceil((fits + most) / 2);
    if (withOnly(count).code.length <= room) fits = count;
    else most = count - 1;
  }
  return withOnly(fits);
}
