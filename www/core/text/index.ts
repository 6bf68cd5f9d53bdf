import { en } from "./en.ts";
import { zh } from "./zh.ts";

export * from "./clock.ts";

export type Texts = typeof en;

export const TEXTS = { en, zh };

export type Language = keyof typeof TEXTS;

/** Makes a feature's words available by the model, or by the shell's texts. */
export const translated =
  <Words>(words: Record<Language, Words>) =>
  ({ language }: { language: Language }) =>
    words[language];

/** The language for a tag such as `zh-TW`. */
export const languageOf = (tag: string): Language => (/^\s*zh/i.test(tag) ? "zh" : "en");

export const tagOfLanguage = (language: Language) => (language === "zh" ? "zh-Hans" : "en");

/** Each in its own language, for someone who cannot read the one on show. */
export const LANGUAGES = { en: "English", zh: "简体中文" };

export type Nothing = false | 0 | "" | null | undefined;

/** A piece of text, or nothing where there is nothing to say. */
export type Line = string | Nothing;

export const said = (lines: Line[]) => lines.filter((line): line is string => !!line);

export const joined = (lines: Line[], between = " · ") => said(lines).join(between);
