export type Language = "en" | "zh";

/** The language for a tag such as `zh-TW`. */
export const languageOf = (tag: string): Language => (/^\s*zh/i.test(tag) ? "zh" : "en");
