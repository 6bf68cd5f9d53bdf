import { addFirstFeature } from "../../core/model/index.ts";
import { illustration, snake } from "../../ui/index.ts";

/** Two snakes face each other across a bolt of lightning. */
const picture = illustration("#8b6be8", [
  ...snake("M-60 39H2q7 0 7-6t7-6", 16, 27, "#1fae74"),
  ...snake("M124 9H62q-7 0-7 6t-7 6", 48, 21, "#f79a1e", -1),
  ["M38 1 26 26h6l-5 21 12-26h-6z", "#ffe14d"],
]);

addFirstFeature({
  door: ({ texts }) => ({
    screen: "battle",
    modes: ["endless", "arena", "duel"],
    picture,
    ...texts.first.battle,
  }),
});
