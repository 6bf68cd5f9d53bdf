// The field's choices behind the Battle door. They are in the menu's script, and so import nothing else here.

import { choose } from "../../core/actions/choices.ts";
import type { View } from "../../core/model/index.ts";
import { translated } from "../../core/text/index.ts";
import { button, html } from "../../ui/index.ts";
import { doorField, inDoor, shownChoices } from "../menu/door.ts";

const TIMED_SECONDS = 120;

const wordsFor = translated({
  en: { oneLife: "One life", withComebacks: (duration: string) => `${duration}, with respawns` },
  zh: () => ({
    oneLife: "一条命",
    withComebacks: (duration: string) => `限时 ${duration}，可复活`,
  }),
});

export function fieldChoices(view: View) {
  const [words, { seconds }] = [wordsFor(view.model), shownChoices(view.model).options];
  const choice = (label: string, limit?: number) =>
    button(label, () => view.run(inDoor(choose), { seconds: limit }), {
      isPressed: limit === seconds,
    });
  const limit = seconds ?? TIMED_SECONDS;
  const duration = `${view.model.texts.options.seconds.value?.(limit)}`;
  return html`<div class="row">${choice(words.oneLife)}${choice(words.withComebacks(duration), limit)}</div>
    <div class="choices">${doorField(view, "rivals")}${doorField(view, "skill")}</div>`;
}
