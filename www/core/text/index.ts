import type { en } from "./en.ts";
import type { Language } from "./language.ts";

export * from "./clock.ts";
export * from "./language.ts";

export type Texts = typeof en;

/** A page that loads in parts begins with one language. `both.ts` has them all. */
export const TEXTS = {} as Record<Language, Texts>;

export const NAMES = { en: "Tanchi", zh: "贪吃蛇" };

/**
 * Makes a feature's words available by the model, or by the shell's texts. The Chinese are made when
 * first wanted, which spares other readers the work.
 */
export function translated<Words>({ en, zh }: { en: Words; zh: () => Words }) {
  let made: Words | undefined;
  return ({ language }: { language: Language }) => {
    if (language === "en") return en;
    made ??= zh();
    return made;
  };
}

export const tagOfLanguage = (language: Language) => (language === "zh" ? "zh-Hans" : "en");

/** Each in its own language, for someone who cannot read the one on show. */
export const LANGUAGES = { en: "English", zh: "简体中文" };

export type Nothing = false | 0 | "" | null | undefined;

/** A piece of text, or nothing where there is nothing to say. */
export type Line = string | Nothing;

export const said = (lines: Line[]) => lines.filter((line): line is string => !!line);

export const joined = (lines: Line[], between = " · ") => said(lines).join(between);

/** Whole sentences in a row. Chinese has no space between them. */
export const sentences = ({ language }: { language: Language }, lines: Line[]) =>
  joined(lines, language === "zh" ? "" : " ");
