import { translated } from "../../core/text/index.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const wordsFor = translated({ en, zh });
