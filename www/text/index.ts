import type { Cause } from "../public/engine";
import { clockTime } from "./clock.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export type Texts = typeof en;

export const TEXTS = { en, zh };

export type Language = keyof typeof TEXTS;

/** The language for a tag such as `zh-TW`. */
export const languageOf = (tag: string): Language => (/^\s*zh/i.test(tag) ? "zh" : "en");

interface Ending {
  cause: Cause | null;
  score: number;
  length: number;
  elapsedMs: number;
}

export const headline = (texts: Texts, { cause }: Ending) => texts.endings[cause ?? "won"];

export function resultLine(texts: Texts, result: Ending): string {
  return [
    headline(texts, result),
    `${texts.score} ${result.score}`,
    `${texts.length} ${result.length}`,
    `${texts.time} ${clockTime(result.elapsedMs)}`,
  ].join(" · ");
}

/** Each in its own language, for someone who cannot read the one on show. */
export const LANGUAGES = Object.entries({ en: "English", zh: "简体中文" });
