import type { Texts } from "../../core/text/index.ts";
import { offered } from "../../engine/index.ts";
import { html, radios } from "../../ui/index.ts";
import { speedPicture } from "./speeds.ts";
import { wordsFor } from "./words.ts";

export const speedPicker = (texts: Texts, chosen: number, choose: (level: number) => void) =>
  radios({
    name: "speeds",
    label: texts.speed,
    values: offered({}, "level"),
    chosen,
    nameOf: (level) => wordsFor(texts).speedLike(level),
    show: (level) => html`${speedPicture(level)}<small>${level}</small>`,
    choose,
  });
