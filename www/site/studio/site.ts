// Where this copy of the game is.
import type { Tag } from "./tag.ts";

export const GAME_PAGE = new URL(location.protocol === "file:" ? "index.html" : "./", location.href)
  .href;

export const IS_LOCAL = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export const scriptOf = ({ script }: Tag) =>
  script ?? (IS_LOCAL ? "/tanchi.js" : new URL("tanchi.js", GAME_PAGE).href);
