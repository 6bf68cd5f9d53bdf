// What a room puts around the board: its card between games, its part of a result, and its controls.
import type { Card, ReadonlyModel, View } from "../../core/model/index.ts";
import { joined } from "../../core/text/index.ts";
import { fullScreenButton, pad } from "../../core/views/controls.ts";
import { cardBox } from "../../core/views/panels.ts";
import { hasEnded, type Status } from "../../engine/index.ts";
import { button, html } from "../../ui/index.ts";
import { shares } from "../replays/result-buttons.ts";
import { lobbyButton, nextButton, reactions } from "./buttons.ts";
import { connectionLine, namesAt, reactionLine, tallyLine, waitLine } from "./lines.ts";
import { type Room, roomOf } from "./room.ts";
import { wordsFor } from "./words.ts";

function waitingCard(view: View, room: Room) {
  const { model, focusBoard } = view;
  const content = html`<p role="status">${reactionLine(model, room) || waitLine(model, room)}</p>
    ${room.isOnline ? reactions(view, room) : ""}
    <div class="row">${nextButton(view, room, focusBoard)}${room.isWanted || room.trouble ? lobbyButton(view) : ""}</div>`;
  return cardBox(model, "between-games short", content);
}

export function roomCard(model: ReadonlyModel, { game, isTicking }: Status): Card | undefined {
  const room = roomOf(model);
  const hasOwnView = isTicking || (model.result && hasEnded(game));
  if (!room || (room.isWanted && hasOwnView)) return undefined;
  return { name: "room", content: (view) => waitingCard(view, room) };
}

export function resultPart(view: View) {
  const { model, focusBoard } = view;
  const room = roomOf(model);
  if (!room) return undefined;
  const absent = namesAt(model, room, room.lobby?.stoodIn);
  const isAwaited = room.lobby?.people.some(({ isReady }) => isReady);
  const news =
    reactionLine(model, room) ||
    connectionLine(model, room) ||
    (isAwaited && waitLine(model, room));
  return html`<p class="tally"><b>${tallyLine(model, room)}</b>
    <small role="status">${joined([absent && wordsFor(model).stoodIn(absent), news])}</small></p>
    ${reactions(view, room, focusBoard)}`;
}

export function resultButtons(view: View) {
  const { model, focusBoard } = view;
  const [room, code] = [roomOf(model), model.result?.code];
  const share =
    code && button(model.texts.share, shares(view, code), { icon: "share", look: "stacked" });
  return room && [nextButton(view, room, focusBoard), lobbyButton(view), share];
}

/** Nobody can pause, so reactions have the buttons' place, but not where a steering thumb could hit them. */
export function controls(view: View) {
  const { model, focusBoard } = view;
  const room = roomOf(model);
  return (
    room &&
    html`<div class="controls of-room" part="controls">
      ${model.hasPad ? pad(view) : [reactions(view, room, focusBoard), model.device.canFillScreen ? fullScreenButton(view) : ""]}
    </div>`
  );
}
