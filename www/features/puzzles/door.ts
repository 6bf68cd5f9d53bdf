// The way to the puzzles. It comes with the menu, and all the rest of this folder only when it is opened.

import { addFeature, type ReadonlyModel } from "../../core/model/index.ts";
import { type Line, translated } from "../../core/text/index.ts";
import { PUZZLES } from "../../engine/index.ts";
import { between, INK, illustration } from "../../ui/index.ts";

const lineFor = translated({ en: "No clock, just think", zh: () => "不限时，动动脑" });

/** A snake on a ledge, stretching over spikes for an apple. */
const picture = illustration("#d9ccff", [
  ["M-60 36h82v164h-82zM46 40h80v160H46z", "#a06c42"],
  ["M-60 37h80M48 41h80", "#74c043", 4],
  ["M22 99V48l4-9 4 9 4-9 4 9 4-9 4 9v51z", "#5d6073"],
  ["M8 30h18V18h9", INK, 11],
  ["M8 30h18V18h9", "#3fb34f", 8],
  ["M35 16v.1", "#fff", 4.5],
  ["M36 16v.1", INK, 2.2],
  ["M51 18v.1", "#ee3f34", 11],
]);

export function puzzleTally({ profile }: ReadonlyModel): Line {
  const solved = between(1, PUZZLES).filter((stage) => profile.puzzles.get(`${stage}`)).length;
  return solved && `★ ${solved}/${PUZZLES}`;
}

addFeature({
  door: (model) => ({
    screen: "puzzles",
    modes: ["puzzle"],
    picture,
    name: model.texts.modes.puzzle,
    line: puzzleTally(model) || lineFor(model),
  }),
});
