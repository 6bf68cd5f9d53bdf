// The controls that the lobby, the cards and the board have in common.
import type { Next, ReadonlyModel, View } from "../../core/model/index.ts";
import { opens } from "../../core/views/panels.ts";
import { hasEnded, type Reaction } from "../../engine/index.ts";
import { button, html } from "../../ui/index.ts";
import { join, setReady } from "./actions.ts";
import { EMOJI } from "./lines.ts";
import { type Room, roomOf, selfIn } from "./room.ts";
import { wordsFor } from "./words.ts";

/** What Enter and a tap on the board do. Pressed twice, they do no more. */
export function nextStep(model: ReadonlyModel): Next | undefined {
  const [room, words] = [roomOf(model), wordsFor(model)];
  if (!room) return undefined;
  const again = room.trouble === "other-release" ? words.reload : words.joinAgain;
  if (room.trouble === "removed") return {};
  if (!room.isWanted)
    return { label: room.trouble ? again : words.join, action: (own) => join(own, room) };
  const [own, game] = [selfIn(room), model.status?.game];
  const mayAnswer = room.isOnline && !room.lobby?.isPlaying && own?.isSeated;
  const label = own?.isReady ? words.isReady : game && hasEnded(game) ? words.rematch : words.ready;
  return mayAnswer ? { label, action: setReady } : {};
}

export function nextButton({ model, run }: View, room: Room, then?: () => void) {
  const { label, action } = nextStep(model) ?? {};
  const isDone = room.isWanted && !!selfIn(room)?.isReady;
  const act = () => {
    then?.();
    if (action) run(action);
  };
  return label
    ? button(label, act, { look: "primary", isIdle: isDone, ...(isDone && { icon: "tick" }) })
    : "";
}

export const lobbyButton = (view: View) =>
  button(wordsFor(view.model).title, opens(view, "room"), { icon: "people", look: "stacked" });

export function reactions({ model }: View, room: Room, then?: () => void) {
  const words = wordsFor(model);
  const one = ([kind, emoji]: string[]) => {
    const react = () => {
      room.connection?.send({ react: kind as Reaction });
      then?.();
    };
    return html`<button part="button" aria-label=${words.reactions[kind as Reaction]} @click=${react}>${emoji}</button>`;
  };
  return html`<div class="reactions" role="group" aria-label=${words.react}>${Object.entries(EMOJI).map(one)}</div>`;
}
