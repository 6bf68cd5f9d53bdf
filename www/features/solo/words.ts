import { type Language, TEXTS } from "../../core/text/index.ts";

export const wordsFor = ({ language }: { language: Language }) => TEXTS[language].first.solo;
