import { addFirstFeature } from "../../core/model/index.ts";
import { INK, illustration, snake } from "../../ui/index.ts";

const picture = illustration("#bdeedc", [
  ...snake("M-4 38h19a5.5 5.5 0 0 0 0-11h-2a6 6 0 0 1 0-12h15", 29, 15, "#1fae74"),
  ["M49 31h3", INK, 19],
  ["M49 31h3", "#ee3f34", 16.5],
  ["M51 23q1-5 6-5", "#2f8f3f", 3.5],
  ["M46 28v.1", "#ffffffb0", 3.5],
]);

addFirstFeature({
  door: ({ texts }) => ({
    screen: "classic",
    modes: ["classic"],
    picture,
    name: texts.modes.classic,
    line: texts.first.classic.line,
  }),
});
