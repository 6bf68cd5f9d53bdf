import { addFirstFeature } from "../../core/model/index.ts";
import { INK, illustration, type Stroke, svg } from "../../ui/index.ts";
import { questLine } from "./days.ts";

/** A tear-off calendar, which has today's date. */
const CALENDAR: Stroke[] = [
  ["M17 11h30v30H17z", INK, 6.5],
  ["M17 11h30v30H17z", "#fff", 4],
  ["M17 11h30v30H17z", "#fff"],
  ["M18.5 12.5h27v2h-27z", "#ee3f34", 7],
  ["M23 5v7m18-7v7", INK, 3],
];

addFirstFeature({
  door: (model) => ({
    screen: "quest",
    modes: ["quest"],
    picture: illustration(
      "#ffc9d4",
      CALENDAR,
      svg`<text x="32" y="38" fill=${INK}>${new Date().getDate()}</text>`,
    ),
    name: model.texts.modes.quest,
    line: questLine(model),
  }),
});
