import type { Texts } from "../../core/text/index.ts";
import type { OptionWords } from "../../core/text/option-words.ts";
import { kindOf, type Options, offered } from "../../engine/index.ts";
import { options, select, toggle } from "../../ui/index.ts";

/** The control of a number or a flag. `none` names the choice of leaving a number out, if it has that. */
export function optionField(
  texts: Texts,
  chosen: Options,
  name: keyof Texts["options"],
  change: (change: Options) => void,
  none?: string,
) {
  const { label, value = String }: OptionWords = texts.options[name];
  if (kindOf(name) === "flag") {
    return toggle(label, !!chosen[name], (isOn) => change({ [name]: isOn }));
  }
  const values = offered(chosen, name).map((number) => [number, value(number)] as const);
  const choices = options(none ? [["", none], ...values] : values, chosen[name] ?? "");
  return select(label, choices, (picked) =>
    change({ [name]: picked ? Number(picked) : undefined }),
  );
}

export const sizeChoices = (sizes: readonly string[]) =>
  sizes.map((size) => [size, size.replace("x", " × ")] as const);
