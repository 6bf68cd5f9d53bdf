// The part of the settings that dresses the game: its look, the snake's skin, and the food.

import { changeSettings } from "../../core/actions/settings.ts";
import type { View } from "../../core/model/index.ts";
import { FOODS, SKINS } from "../../engine/index.ts";
import { LOOK_CHOICES } from "../../storage/records/choices.ts";
import { closeUp, html, icon, picture, radios } from "../../ui/index.ts";
import { hasSkin, skinName } from "../achievements/skins.ts";
import { wordsFor } from "./words.ts";

export function wardrobe({ model, run }: View) {
  const [words, style] = [wordsFor(model), model.style()];
  const noteOn = (part: "snake" | "food") => {
    if (style.look !== "garden") return words.noEffect.look(words.looks[style.look]);
    return style.tints[part] && style.theme !== "contrast" ? words.noEffect.tint : "";
  };
  const skins = SKINS.filter((skin) => hasSkin(model, skin) || skin === style.skin);
  const unearned = SKINS.length - skins.length;
  // Each picture differs from the others in one thing only, and is not painted again for the rest.
  const plain = { ...style, skin: "jade", food: "apple" } as const;
  return html`
    ${radios({
      name: "looks",
      label: words.look,
      values: LOOK_CHOICES,
      chosen: model.settings.get("look"),
      nameOf: (look) => words.looks[look],
      show: (look) =>
        look === "auto" ? icon("modes") : picture({ mode: "classic" }, { ...plain, look }),
      choose: (look) => run(changeSettings, { look }),
    })}
    ${radios({
      name: "skins",
      label: words.skin,
      note: noteOn("snake") || (unearned ? words.moreSkins(unearned) : ""),
      values: skins,
      chosen: style.skin,
      nameOf: (skin) => skinName(model, skin),
      show: (skin) => closeUp("snake", { ...plain, skin }),
      choose: (skin) => run(changeSettings, { skin }),
    })}
    ${radios({
      name: "foods",
      label: words.food,
      note: noteOn("food"),
      values: FOODS,
      chosen: style.food,
      nameOf: (food) => words.foodNames[food],
      show: (food) => closeUp("food", { ...plain, food }),
      choose: (food) => run(changeSettings, { food }),
    })}`;
}
