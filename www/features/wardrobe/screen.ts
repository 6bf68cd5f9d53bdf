import { changeSettings } from "../../core/actions/settings.ts";
import type { ReadonlyModel, View } from "../../core/model/index.ts";
import { FOODS, isGarden, SKINS, type Style } from "../../engine/index.ts";
import { LOOK_CHOICES } from "../../storage/records/choices.ts";
import { closeUp, html, icon, picture, radios } from "../../ui/index.ts";
import { type Lock, locks } from "./skins.ts";
import { wordsFor } from "./words.ts";

function lockedSkin(model: ReadonlyModel, style: Style, { skin, task, progress }: Lock) {
  const [done = 0, needed = 1] = progress ?? [];
  return html`<li>
    ${closeUp("snake", { ...style, skin })}
    <span>
      <b>${icon("lock")}${wordsFor(model).skins[skin]}</b><small>${task}</small>
      ${progress && html`<span class="meter" .style=${`--share:${(100 * done) / needed}%`}>${done}/${needed}</span>`}
    </span>
  </li>`;
}

export function wardrobe({ model, run }: View) {
  const [words, style] = [wordsFor(model), model.style()];
  const noteOn = (part: "snake" | "food") => {
    if (!isGarden(style.look)) return words.noEffect.look(words.looks[style.look]);
    return style.tints[part] && style.theme !== "contrast" ? words.noEffect.tint : "";
  };
  // One that is worn stays the player's, however they came by it.
  const locked = locks(model).filter(({ skin }) => skin !== style.skin);
  // Each picture differs from the others in one thing only, and is not painted again for the rest.
  const plain = { ...style, skin: "jade", food: "apple" } as const;
  const toEarn = html`<h3 id="to-earn">${words.toEarn}</h3>
    <ul class="locked" aria-labelledby="to-earn">${locked.map((lock) => lockedSkin(model, plain, lock))}</ul>`;
  return html`<div class="body">
    ${radios({
      name: "skins",
      label: words.skin,
      note: noteOn("snake"),
      values: SKINS.filter((skin) => !locked.some((lock) => lock.skin === skin)),
      chosen: style.skin,
      nameOf: (skin) => words.skins[skin],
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
    })}
    ${locked.length ? toEarn : ""}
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
  </div>`;
}
