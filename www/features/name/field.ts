// The player's name, which is asked for only where a game is shared or listed.

import type { View } from "../../core/model/index.ts";
import { LONGEST_NAME } from "../../storage/profile.ts";
import { fieldOf, html } from "../../ui/index.ts";
import { rename } from "./actions.ts";
import { wordsFor } from "./words.ts";

/** Safari ends a composition before the Enter that confirmed it, which only this code betrays. */
const COMPOSITION_KEY = 229;

interface Naming {
  /** The score that is named; with none, only those to come are. */
  id: string | undefined;
  name: string;
  label: string;
  placeholder?: string;
}

export function nameField(
  { model, run }: View,
  { id, name, label, placeholder = wordsFor(model).yourName }: Naming,
  onEnter?: (event: Event) => void,
) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSITION_KEY) return;
    // The key must not go on to work whatever gets focus next.
    event.preventDefault();
    event.stopPropagation();
    onEnter?.(event);
  };
  return html`<input
    type="text"
    maxlength=${LONGEST_NAME}
    autocomplete="nickname"
    aria-label=${label}
    placeholder=${placeholder}
    value=${name}
    @input=${(event: Event) => run(rename, id, fieldOf(event).value)}
    @keydown=${onKeyDown}
  >`;
}
