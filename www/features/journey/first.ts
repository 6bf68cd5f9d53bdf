import { addFirstFeature } from "../../core/model/index.ts";
import { INK, illustration } from "../../ui/index.ts";
import { journeyLine } from "./progress.ts";

/** A path that winds up a mountain to a flag, under the moon. */
const picture = illustration("#8fd3ff", [
  ["M12 11v.1", "#fff6c9", 12],
  ["M-60 200V44l64-4 10-10 8 5L40 13l22 24 62 5v158z", "#2f9e5f"],
  ["M10 99l6-43q0-13 22-14t0-10 2-15", "#ffe9a8", 4.5],
  ["M41 2l13 4-13 5z", "#ee3f34"],
  ["M40 16V2", INK, 2],
]);

addFirstFeature({
  door: (model) => ({
    screen: "journey",
    modes: ["journey"],
    picture,
    name: model.texts.modes.journey,
    line: journeyLine(model),
  }),
});
