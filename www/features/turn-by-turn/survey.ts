// The board in words.

import { joined, type Line, type Texts } from "../../core/text/index.ts";
import type { Danger, Leg, Sighting, Status, Survey } from "../../engine/index.ts";
import { rivalName } from "../journey/names.ts";
import { seatName, shownOf } from "../multiplayer/seats.ts";
import { readingOf, wordOf } from "../twists/names.ts";
import { wordsFor } from "./words.ts";

function lying(texts: Texts, name: string, legs: Leg[]): string {
  const { lies, away } = wordsFor(texts);
  return lies(
    name,
    legs.map(({ way, cells }) => away(way, cells)),
  );
}

const nameOf = (texts: Texts, thing: string) =>
  wordsFor(texts).things[thing] ?? wordOf(texts, "things", thing) ?? "";

function describeItem(
  texts: Texts,
  { kind, legs, way, stepsLeft }: Sighting,
  { task }: Status,
): Line {
  const words = wordsFor(texts);
  const wanted = kind === "exit" && task && task.needed - task.done;
  const details = [
    way && words.pointing(way),
    stepsLeft && words.stepsLeft(stepsLeft),
    wanted && words.shut(wanted),
  ];
  return legs.length && joined([lying(texts, nameOf(texts, kind), legs), ...details], "");
}

function describeDanger(texts: Texts, { cause, at, isForMirror }: Danger): string {
  const danger = lying(texts, nameOf(texts, cause), [at]);
  return isForMirror ? wordsFor(texts).forMirror(danger) : danger;
}

/** Where the food, other things and the nearest dangers lie, and what holds for the next step. */
export function describeSurroundings(texts: Texts, survey: Survey, status: Status): string {
  const { food, openSides, flight, forced } = survey;
  const words = wordsFor(texts);
  const readings = (areUrgent: boolean) =>
    survey.readings.map(
      ({ twist, value, isUrgent }) => isUrgent === areUrgent && readingOf(texts, twist, value),
    );
  const neighbours = survey.neighbours.map(({ seat, legs, heading, isShorter }) => {
    const { task, game } = status;
    const name = task ? rivalName(texts, game, task, seat) : seatName(shownOf(texts, status), seat);
    const head = words.headOf(name);
    return words.neighbour(lying(texts, head, legs), heading, isShorter);
  });
  const sentences = [
    forced && words.forced(forced),
    ...readings(true),
    ...neighbours,
    food.length && lying(texts, nameOf(texts, "food"), food),
    openSides.length && words.openSides(openSides),
    flight && words.flies(flight),
    ...survey.items.map((item) => describeItem(texts, item, status)),
    ...survey.dangers.map((danger) => describeDanger(texts, danger)),
    ...readings(false),
    words.facing(survey.heading),
  ];
  return joined([...new Set(sentences)], texts.stop);
}
