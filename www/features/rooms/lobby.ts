// The lobby: the way in for friends, who is there, and what they will play.
import { openScreen } from "../../core/actions/screens.ts";
import { refresh } from "../../core/actions/store.ts";
import { ask, type View } from "../../core/model/index.ts";
import { joined } from "../../core/text/index.ts";
import { opens, rootOf, toBoard } from "../../core/views/panels.ts";
import type { Guest } from "../../engine/index.ts";
import { button, fieldOf, html, icon, picture, toggle } from "../../ui/index.ts";
import { leave, remove, setReady } from "./actions.ts";
import { nextButton, reactions } from "./buttons.ts";
import { choices } from "./choices.ts";
import { EMOJI, nameOf, waitLine } from "./lines.ts";
import { type Room, roomOf, selfIn } from "./room.ts";
import { isLocal } from "./server.ts";
import { wordsFor } from "./words.ts";

function invitation({ model, run }: View, room: Room) {
  const [words, { link, copy }] = [wordsFor(model), room];
  const send = async () => {
    if (model.device.canShare && (await model.device.share({ text: words.come, url: link })))
      return;
    room.copy = (await model.device.copy(link)) ? "copied" : "selected";
    run(refresh);
  };
  return html`<div class="invitation">
    ${ask("qrCode", link, words.qr)}
    <div>
      <p aria-live="polite">${copy ? words[copy] : isLocal(link) ? words.onlyHere : words.howToInvite}</p>
      <textarea readonly rows="2" aria-label=${words.link} .value=${link} @focus=${(event: Event) => fieldOf(event).select()}></textarea>
      ${button(model.device.canShare ? words.send : words.copy, send, { icon: "share" })}
    </div>
  </div>`;
}

/** Enter leads on to the button that says ready. */
const nameField = (view: View) =>
  ask("nameField", view, wordsFor(view.model).yourName, (event) =>
    rootOf(event).querySelector<HTMLElement>(".sheet .primary")?.focus(),
  );

function row(view: View, room: Room, person: Guest) {
  const { model, run } = view;
  const [words, { id, skin, wins, isSeated, isReady, presence }] = [wordsFor(model), person];
  const [name, leader] = [nameOf(model, person), room.lobby?.leader];
  const snake = picture(
    { seat: 0 },
    { ...model.style(), look: "garden", skin, tints: { field: 0, snake: 0, food: 0 } },
  );
  const facts = [
    id === leader && words.leader,
    isSeated ? isReady && words.isReady : words.watches,
    wins && words.wins(wins),
    presence !== "good" && words.presences[presence],
  ];
  const [from, kind] = room.reaction ?? [];
  const isAsked = room.removing === id;
  const removal = button(
    isAsked ? words.reallyRemove : words.remove(name),
    () => run(remove, room, id),
    isAsked ? {} : { icon: "close", look: "tool" },
  );
  return html`<li>
    ${id === room.you ? html`<button class="tool" part="button" aria-label=${words.changeSkin} @click=${opens(view, "wardrobe")}>${snake}</button>` : snake}
    <span>${id === room.you ? nameField(view) : html`<bdi title=${name}>${name}</bdi>`}<small>${joined(facts)}</small></span>
    ${from === id && kind ? html`<i aria-hidden="true">${EMOJI[kind]}</i>` : ""}
    ${isReady ? icon("tick") : ""}
    <b class="signal ${presence}" role="img" aria-label=${words.presences[presence]}></b>
    ${id !== leader && leader === room.you ? removal : ""}
  </li>`;
}

export function lobby(view: View) {
  const { model, run } = view;
  const [room, words] = [roomOf(model), wordsFor(model)];
  if (!room) return "";
  const shown = room.isWanted ? room.lobby : undefined;
  const own = selfIn(room);
  // In a class, one's own row would be far down.
  const people = own ? [own, ...(shown?.people.filter((person) => person !== own) ?? [])] : [];
  const inside =
    shown &&
    html`<div class="body in-room">
      <div>${invitation(view, room)}${choices(model, room, shown)}</div>
      <div>
        <ul class="seats" aria-label=${words.people}>${people.map((person) => row(view, room, person))}</ul>
        ${toggle(words.onlyWatch, !!own?.onlyWatches, (watch) => room.connection?.send({ watch }))}
        ${reactions(view, room)}
      </div>
    </div>`;
  return html`${inside || ""}
    <div class="bottom row">
      <p role="status">${waitLine(model, room)}</p>
      ${button(words.leave, toBoard(view, leave, room))}
      ${shown && own?.isReady ? button(words.notYet, () => run(setReady, false)) : ""}
      ${shown?.isPlaying ? button(model.texts.backToGame, toBoard(view, openScreen), { look: "primary" }) : nextButton(view, room)}
    </div>`;
}
