import { speedName } from "../../core/queries/rule-names.ts";
import type { Texts } from "../../core/text/index.ts";
import { offered } from "../../engine/index.ts";
import { html, radios, speedPicture } from "../../ui/index.ts";

export const speedPicker = (texts: Texts, chosen: number, choose: (level: number) => void) =>
  radios({
    name: "speeds",
    label: texts.speed,
    values: offered({}, "level"),
    chosen,
    nameOf: (level) => speedName(texts, level),
    show: (level) => html`${speedPicture(level)}<small>${level}</small>`,
    choose,
  });
