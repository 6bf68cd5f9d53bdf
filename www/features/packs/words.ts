import { joined, type Texts, translated } from "../../core/text/index.ts";
import { en } from "./en.ts";
import type { PackInPlay } from "./progress.ts";
import { zh } from "./zh.ts";

export const wordsFor = translated({ en, zh });

export const placeLine = (texts: Texts, { place, members }: PackInPlay) =>
  joined([wordsFor(texts).place(place + 1, members.length), members[place]?.name]);
