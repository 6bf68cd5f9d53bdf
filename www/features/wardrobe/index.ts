// What dresses the game: the snake's skin, the food and the look. It shows the skins to be earned.
import { changeSettings } from "../../core/actions/settings.ts";
import { addFeature, type Model, type Result, type View } from "../../core/model/index.ts";
import { menuOf } from "../../core/queries/board.ts";
import { type Change, SKINS, type SkinName, unlockOf } from "../../engine/index.ts";
import { closeUp, html } from "../../ui/index.ts";
import { wardrobe } from "./screen.ts";
import { locks } from "./skins.ts";
import styles from "./wardrobe.css";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    wardrobe: unknown;
  }
}

declare module "../../core/model/parts.ts" {
  interface Result {
    /** Those that its stars or its day have unlocked. */
    skins?: SkinName[];
  }
}

const lockedSkins = (model: Model) => locks(model).map(({ skin }) => skin);

/** For each element, the skins that were locked as its game last set off. */
const lockedBefore = new WeakMap<Model, SkinName[]>();

function noteLocks(model: Model, { status: { game, rating }, phaseBefore }: Change): void {
  if (game.phase === "running" && phaseBefore !== "running")
    lockedBefore.set(model, rating || game.date ? lockedSkins(model) : []);
}

function unlockedBy(model: Model): SkinName[] {
  const before = lockedBefore.get(model) ?? [];
  const now = before.length ? lockedSkins(model) : [];
  return before.filter((skin) => !now.includes(skin));
}

/** An achievement may be judged after the game's end. */
const newSkin = ({ skins = [], achievements = [] }: Result) =>
  skins[0] ??
  SKINS.find((skin) => achievements.some((each) => each === unlockOf(skin).achievement));

function wearButton({ model, run }: View, skin: SkinName) {
  const [words, isWorn] = [wordsFor(model), model.settings.get("skin") === skin];
  return html`<button
    class="new-skin"
    part="button"
    aria-pressed=${isWorn}
    @click=${() => run(changeSettings, { skin })}
  >
    ${closeUp("snake", { ...model.style(), skin })}
    <span>${words.newSkin(words.skins[skin])}<small>${isWorn ? words.worn : words.wear}</small></span>
  </button>`;
}

addFeature({
  styles: [styles],
  screens: {
    wardrobe: {
      title: (model) => wordsFor(model).title,
      icon: "shirt",
      parent: menuOf,
      content: wardrobe,
      width: 52,
    },
  },
  follow: noteLocks,
  finish: (model) => ({ skins: unlockedBy(model) }),
  reward(texts, result) {
    const [skin, words] = [newSkin(result), wordsFor(texts)];
    return skin && words.newSkin(words.skins[skin]);
  },
  resultPart(view, result) {
    const skin = newSkin(result);
    return skin && wearButton(view, skin);
  },
});
