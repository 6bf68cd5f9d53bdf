// The mode's picture. It is in the menu, before the rest of this folder has come.
import { illustration, type Stroke, snake } from "../../ui/index.ts";

const pellets = (path: string, color: string): Stroke[] => [
  [path, `${color}44`, 6],
  [path, color, 3],
];

/** A large snake curls across a small one's path, among glowing pellets. */
export const fieldPicture = illustration("#1c3d5e", [
  ...pellets("M12 47v0M40 30v0M58 3v0", "#ffe14d"),
  ...pellets("M47 24v0M29 0v0M28 54v0", "#ff8ac2"),
  ...snake("M-12 33Q2 22 10 28t14 1", 26, 28, "#f79a1e"),
  ...snake("M20 70Q30 42 46 42t13-17Q56 9 38 11", 35, 11, "#1fae74", -1),
]);
