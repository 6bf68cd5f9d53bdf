// The entry of `tanchi/lite`, for a bundler. The build puts the two files' own addresses here.

import { startLite } from "./lite.ts";

startLite(
  async (language, part) => {
    const game = await import("../parts/game.ts");
    await game.prepare(language, part);
    game.startGame();
  },
  () => import("../tanchi.ts"),
);
