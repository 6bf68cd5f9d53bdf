// Where this copy of the game is.

import { type Language, languageOf } from "../../core/text/index.ts";
import { profile } from "../../storage/profile.ts";
import { Settings } from "../../storage/settings.ts";
import type { Tag } from "./tag.ts";

export const GAME_PAGE = new URL(location.protocol === "file:" ? "index.html" : "./", location.href)
  .href;

export const IS_LOCAL = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** A blogger's script is in one place, so the address that they last gave holds for all their games. */
export const scriptOf = ({ script }: Tag) =>
  script ??
  profile.drafts.get("embed")?.tag.script ??
  (IS_LOCAL ? "/tanchi.js" : new URL("tanchi.js", GAME_PAGE).href);

export const USUAL_LANGUAGE = languageOf(new Settings().get("lang") ?? navigator.language);

/** A language in the address would keep the player's own choice of one from being stored. */
export const backToGame = (language: Language) =>
  language === USUAL_LANGUAGE ? "index.html" : `index.html?lang=${language}`;
