// The part of the settings that dresses the game: its look, the snake's skin, and the food.
import { html } from "lit/html.js";
import { earnedSkins } from "../app/progress.ts";
import { EXTRA_SKINS, FOODS, LOOK_CHOICES, SKINS } from "../storage/choices.ts";
import { icon } from "./icons.ts";
import { closeUp, picture } from "./pictures.ts";
import type { View } from "./view.ts";
import { radios } from "./widgets.ts";

export function wardrobe({ model, actions }: View) {
  const { texts, settings, style } = model;
  const noteOn = (part: "snake" | "food") => {
    if (style.look !== "garden") return texts.noEffect.look(texts.looks[style.look]);
    return style.tints[part] && style.theme !== "contrast" ? texts.noEffect.tint : "";
  };
  const skins = [...new Set([...SKINS, ...earnedSkins(), style.skin])];
  const unearned = SKINS.length + Object.keys(EXTRA_SKINS).length - skins.length;
  // Each picture differs from the others in one thing only, and is not painted again for the rest.
  const plain = { ...style, skin: "jade", food: "apple" } as const;
  return html`
    ${radios({
      name: "looks",
      label: texts.look,
      values: LOOK_CHOICES,
      chosen: settings.get("look"),
      nameOf: (look) => texts.looks[look],
      show: (look) =>
        look === "auto" ? icon("modes") : picture({ mode: "classic" }, { ...plain, look }),
      choose: (look) => actions.changeSetting("look", look),
    })}
    ${radios({
      name: "skins",
      label: texts.skin,
      note: noteOn("snake") || (unearned ? texts.record.moreSkins(unearned) : ""),
      values: skins,
      chosen: style.skin,
      nameOf: (skin) => texts.skins[skin],
      show: (skin) => closeUp("snake", { ...plain, skin }),
      choose: (skin) => actions.changeSetting("skin", skin),
    })}
    ${radios({
      name: "foods",
      label: texts.food,
      note: noteOn("food"),
      values: FOODS,
      chosen: style.food,
      nameOf: (food) => texts.foodNames[food],
      show: (food) => closeUp("food", { ...plain, food }),
      choose: (food) => actions.changeSetting("food", food),
    })}`;
}
