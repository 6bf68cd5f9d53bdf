// Coming into a room, and leaving it.
import { announce } from "../../core/actions/announcements.ts";
import { fail, putBackLatest, turnToBoard } from "../../core/actions/games.ts";
import { changeScreen, openScreen } from "../../core/actions/screens.ts";
import { publicAddress } from "../../core/address/address.ts";
import { queryOf } from "../../core/address/link-writer.ts";
import type { App, Fault, Model, ReadonlyModel } from "../../core/model/index.ts";
import type { Notice, Options } from "../../engine/index.ts";
import { reactionLine, shortNameOf } from "./lines.ts";
import { readRoomName, secret } from "./name.ts";
import { type Room, roomOf, showRoom } from "./room.ts";
import { askServer, serverOf } from "./server.ts";
import { recall, remember } from "./session.ts";
import { wordsFor } from "./words.ts";

/** 80 bits, which nobody guesses. */
const NAME_LETTERS = 16;

/** Of a board that suits every phone, whatever the leader has. */
const SIDE = 20;

/** Two elements of one page are two people. */
export const tokenKey = ({ page, embedding }: ReadonlyModel, { name }: Pick<Room, "name">) =>
  `${page.isOwn ? "" : embedding.saveSlot} ${name}`;

/** The room that the page's attributes or address name. */
export function enterRoom(model: Model): void {
  const { page } = model;
  const [name, server] = [readRoomName(page.typed("room")), serverOf(page)];
  const options = { mode: "duel", ...page.request.options } as Options;
  const isForRooms = options.mode === "duel" || options.mode === "arena";
  if (!name || server === false || !isForRooms) {
    const option = name ? (isForRooms ? "server" : "mode") : "room";
    fail(model, { code: "bad-option", option, problem: "room" });
    return;
  }
  // A reader of a post who has joined, and then reloads, has asked already.
  const isWanted = (page.isOwn && page.isTop) || !!recall(tokenKey(model, { name }));
  const link = page.isOwn
    ? page.address.replace(/#.*/, "")
    : publicAddress(page.address) + (/#[!/].*/.exec(page.address) ?? "");
  try {
    showRoom(model, { name, server, link, options, isWanted });
    openScreen(model, isWanted ? "room" : undefined);
  } catch (error) {
    fail(model, error as Fault);
  }
}

/** A new room, of the game that the Battle door shows. If there can be none, the door says why. */
export async function makeRoom({ model, run }: App, chosen: Options): Promise<void> {
  const server = serverOf(model.page) || undefined;
  const trouble = await askServer(server);
  run((model) => {
    const { page, screen } = model;
    if (screen?.name !== "battle") return;
    if (trouble)
      return changeScreen(model, { name: "battle", note: wordsFor(model).troubles[trouble] });
    // A post's address cannot hold the room, so its tab does.
    const name = (!page.isOwn && recall("made")) || secret(NAME_LETTERS);
    const { mode, level, twists } = chosen;
    const game = mode === "duel" || mode === "arena" ? { mode, level, twists } : {};
    const options: Options = { mode: "arena", cols: SIDE, rows: SIDE, ...game };
    const query = `?${queryOf({ room: name, mode: options.mode })}`;
    const link = new URL(query, page.isOwn ? page.address : server).href;
    if (page.isOwn) page.replaceAddress(link);
    else remember("made", name);
    showRoom(model, { name, server, link, options, isWanted: true });
    openScreen(model, "room");
  });
}

export function join(model: Model, room: Room): void {
  if (room.trouble === "other-release") {
    model.page.reload();
    return;
  }
  Object.assign(room, { isWanted: true, trouble: undefined });
  openScreen(model, "room");
}

/** A post that names the room goes back to offering it. */
export function leave(model: Model, room: Room): void {
  const { page } = model;
  room.connection?.send("leave");
  remember(tokenKey(model, room));
  remember("made");
  if (page.request.room && !(page.isOwn && page.isTop)) {
    enterRoom(model);
    return;
  }
  if (page.isOwn) page.replaceAddress(page.address.replace(/[?#].*/, ""));
  // The room's address has given the page options that were never the player's own.
  if (page.request.room) page.reload();
  else putBackLatest(model, () => turnToBoard(model));
}

export function takeNotice(model: Model, room: Room, notice: Notice): void {
  if ("you" in notice) room.you = notice.you;
  if ("cast" in notice) {
    room.cast = notice.cast.map((own) => ({
      ...own,
      name: own.id ? shortNameOf(model, own) : "?",
    }));
    room.match.roomSkins(room.cast.map(({ skin }) => skin));
  }
  if ("lobby" in notice) Object.assign(room, { lobby: notice.lobby, isOnline: true });
  if ("reaction" in notice) {
    room.reaction = notice.reaction;
    if (model.hasFocus) announce(model, `${reactionLine(model, room, true)}`);
  }
}

export function setReady(model: Model, ready = true): void {
  roomOf(model)?.connection?.send({ ready });
}
