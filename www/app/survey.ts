// The board in words, for turn-by-turn play.
import type { Danger, Leg, Neighbour, Sighting, StepEvent, Survey } from "../engine/index.ts";
import type { Texts } from "../text/index.ts";

type Thing = keyof Texts["things"];

const lying = (texts: Texts, thing: Thing, legs: Leg[]) =>
  texts.lies(
    texts.things[thing],
    legs.map(({ way, cells }) => texts.away(way, cells)),
  );

function describeItem(texts: Texts, { kind, legs, way, stepsLeft }: Sighting) {
  const details = [way && texts.pointing(way), stepsLeft && texts.stepsLeft(stepsLeft)];
  return legs.length > 0 && [lying(texts, kind, legs), ...details].filter(Boolean).join("");
}

function describeDanger(texts: Texts, { cause, at, isForMirror }: Danger): string {
  // Time, hunger and a meeting of heads lie in no direction, and so are never among these.
  const danger = lying(texts, cause as Thing, [at]);
  return isForMirror ? texts.forMirror(danger) : danger;
}

function describeNeighbour(texts: Texts, name: string, { legs, heading, isShorter }: Neighbour) {
  const ways = legs.map(({ way, cells }) => texts.away(way, cells));
  return texts.multiplayer.neighbour(
    texts.lies(texts.multiplayer.headOf(name), ways),
    heading,
    isShorter,
  );
}

/** Where the food, other things and the nearest dangers lie, and what holds for the next step. */
export function describeSurroundings(
  texts: Texts,
  survey: Survey,
  nameOf: (seat: number) => string,
): string {
  const { food, openSides, flight, forced, dizzySteps, hungerSteps, light } = survey;
  const sentences = [
    forced && texts.forced(forced),
    dizzySteps && texts.dizzy(dizzySteps),
    ...survey.neighbours.map((other) => describeNeighbour(texts, nameOf(other.seat), other)),
    food.length && lying(texts, "food", food),
    openSides.length && texts.openSides(openSides),
    flight && texts.flies(flight),
    ...survey.items.map((item) => describeItem(texts, item)),
    ...survey.dangers.map((danger) => describeDanger(texts, danger)),
    hungerSteps && texts.starvesIn(hungerSteps),
    light && texts.light(light),
    texts.facing(survey.heading),
  ];
  return [...new Set(sentences)].filter(Boolean).join(texts.stop);
}

/** What the twists did in a step, each thing once. */
export function describeCues(texts: Texts, events: StepEvent[]): string[] {
  const sentences = events.flatMap((event) => {
    if (event.kind === "caught") return texts.caught(event.points);
    return event.kind === "cue" ? texts.cues[event.cue] : [];
  });
  return [...new Set(sentences)];
}
