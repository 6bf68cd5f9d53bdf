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

/** On a board that suits every phone, whatever the leader has. */
const ARENA: Options = { mode: "arena", cols: 20, rows: 20 };

/** Two elements of one page are two people. */
export const tokenKey = ({ page, embedding }: ReadonlyModel, { name }: Pick<Room, "name">) =>
  `${page.isOwn ? "" : embedding.saveSlot} ${name}`;

/** A post's address cannot hold a room that its reader has made, so the tab does. */
const madeKey = ({ embedding }: ReadonlyModel) => `made ${embedding.saveSlot}`;

function showMade(model: Model, name: string, options: Options): void {
  const { page } = model;
  const server = serverOf(page) || undefined;
  const query = `?${queryOf({ room: name, mode: options.mode })}`;
  const link = new URL(query, page.isOwn ? page.address : server).href;
  if (page.isOwn) page.replaceAddress(link);
  else remember(madeKey(model), name);
  showRoom(model, { name, server, link, options, isWanted: true });
  openScreen(model, "room");
}

/** The room that the page's attributes or address name. */
function showNamed(model: Model): void {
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
    : publicAddress(page.address, page.canonical) + (/#[!/].*/.exec(page.address) ?? "");
  try {
    showRoom(model, { name, server, link, options, isWanted });
    openScreen(model, isWanted ? "room" : undefined);
  } catch (error) {
    fail(model, error as Fault);
  }
}

export function enterRoom(model: Model): boolean {
  const [{ room }, made] = [model.page.request, serverOf(model.page) && recall(madeKey(model))];
  if (room) showNamed(model);
  else if (made) showMade(model, made, ARENA);
  return !!(room || made);
}

/** A new room, of the game that the Battle door shows. If there can be none, the door says why. */
export async function makeRoom({ model, run }: App, { mode, level, twists }: Options) {
  const obstacle = await askServer(serverOf(model.page) || undefined);
  const game = mode === "duel" || mode === "arena" ? { mode, level, twists } : {};
  if (obstacle) run(changeScreen, { name: "battle", note: wordsFor(model).troubles[obstacle] });
  else if (model.screen?.name === "battle")
    run(showMade, secret(NAME_LETTERS), { ...ARENA, ...game });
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
  if (room.trouble !== "removed") remember(tokenKey(model, room));
  remember(madeKey(model));
  if (page.request.room && !(page.isOwn && page.isTop)) {
    showNamed(model);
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
      // The language may change during a game.
      get name() {
        return own.id ? shortNameOf(model, own) : "?";
      },
    }));
    room.match.roomSkins(room.cast.map(({ skin }) => skin));
  }
  if ("lobby" in notice) {
    const { lobby } = notice;
    if (!room.isOnline || lobby.isPlaying || lobby.leader !== room.you) room.asked = undefined;
    Object.assign(room, { lobby, isOnline: true });
  }
  if ("reaction" in notice) {
    room.reaction = notice.reaction;
    if (model.hasFocus) announce(model, `${reactionLine(model, room, true)}`);
  }
}

/** The first press only asks. */
export function remove(_: Model, room: Room, id: number): void {
  if (room.removing === id) room.connection?.send({ remove: id });
  room.removing = id;
}

export function setReady(model: Model, ready = true): void {
  roomOf(model)?.connection?.send({ ready });
}
