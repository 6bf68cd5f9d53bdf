// Puzzles: a snake with weight, and no clock.

import { addFeature } from "../../core/model/index.ts";
import { mapFaultWords } from "../../core/queries/faults.ts";
import { chooser } from "./chooser.ts";
import { controls } from "./controls.ts";
import { puzzleFamily } from "./family.ts";
import styles from "./puzzles.css";
import { boardTable, describePosition } from "./reading.ts";
import { soundsOf } from "./sounds.ts";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    puzzles: unknown;
    /** The board as a table, for a screen reader. */
    cells: unknown;
  }
}

addFeature(
  {
    styles: [styles],
    families: { puzzle: puzzleFamily },
    screens: {
      puzzles: {
        title: ({ texts }) => texts.modes.puzzle,
        content: chooser,
        width: 46,
        parent: () => "menu",
      },
      cells: { title: (model) => wordsFor(model).cells, content: boardTable, width: 46 },
    },
    controls,
    cues: soundsOf,
    describeBoard: describePosition,
    nameDeath: (texts, cause) => wordsFor(texts).deaths[cause],
    nameMapProblem: (texts, problem) => wordsFor(texts).mapProblems[problem],
    explainFault(texts, fault) {
      if (fault.problem === "beside-date") return wordsFor(texts).stageAndDate;
      const isOfMap = fault.code === "bad-map" && fault.mode === "puzzle";
      return isOfMap && wordsFor(texts).badMap(...mapFaultWords(texts, fault));
    },
  },
  "puzzle",
);
