// Where this copy of the game is.

import { type Language, languageOf } from "../../core/text/index.ts";
import { profile } from "../../storage/profile.ts";
import { Settings } from "../../storage/settings.ts";
import type { Tag } from "./tag.ts";

export const GAME_PAGE = new URL("./", location.href).href;

export const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Where a script is after each of the Embed screen's ways to get one. */
export const SCRIPT_ADDRESSES = {
  zip: "/tanchi/tanchi-lite.js",
  hosted: new URL("tanchi-lite.js", GAME_PAGE).href,
  whole: "/tanchi.js",
  /** For a copy of the built files at the top of a site. */
  copy: "/tanchi-lite.js",
};

/** A blogger's script is in one place, so the address that they last gave holds for all their games. */
export const scriptOf = ({ script }: Tag) =>
  script ??
  profile.drafts.get("embed")?.tag.script ??
  SCRIPT_ADDRESSES[IS_LOCAL ? "copy" : "hosted"];

export const USUAL_LANGUAGE = languageOf(new Settings().get("lang") ?? navigator.language);

/** A language in the address would keep the player's own choice of one from being stored. */
export const backToGame = (language: Language) =>
  language === USUAL_LANGUAGE ? "index.html" : `index.html?lang=${language}`;
