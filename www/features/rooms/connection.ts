// Carries a room's messages. The engine says what they mean, when to ping, and when a socket is dead.
// PartySocket reconnects but has no heartbeat. Socket.IO has both, but would add 13 KB to tanchi.js.
import Socket from "partysocket/ws";
import { mayRun } from "../../core/actions/attention.ts";
import { catchUp } from "../../core/actions/board.ts";
import { refresh } from "../../core/actions/store.ts";
import type { App, ReadonlyModel } from "../../core/model/index.ts";
import { type Notice, type Request, ROOM_RELEASE } from "../../engine/index.ts";
import { takeNotice, tokenKey } from "./actions.ts";
import { secret } from "./name.ts";
import { REFUSED } from "./reasons.ts";
import { type Room, showRoom, type Trouble } from "./room.ts";
import { askServer } from "./server.ts";
import { recall, remember } from "./session.ts";

const FLUSH_MS = 100;
const REACTION_MS = 3000;
const RETRY_MS = 200;
/** A try that hangs must not outlast a cut by much. A first one, or one on a slow line, gets longer. */
const HASTY_MS = 1000;
const PATIENT_MS = 6000;
const HASTY_TRIES = 60;

const playerOf = ({ settings }: ReadonlyModel) => ({
  name: settings.get("name") ?? "",
  skin: settings.get("skin"),
});

/** In a game, whoever's keys go elsewhere cannot steer either. */
const isAway = (model: ReadonlyModel) =>
  model.attention.sight === "hidden" ||
  (!!model.status?.isTicking &&
    (!mayRun(model) || !!model.screen || !(model.hasFocus || model.device.isTouch)));

function openSocket({ model, run }: App, room: Room, stop: (trouble: Trouble) => void) {
  const { match } = room;
  const token = recall(tokenKey(model, room)) ?? secret(26);
  remember(tokenKey(model, room), token);
  const address = new URL(`rooms/${encodeURIComponent(room.name)}`, room.server).href;
  let [tries, triedAt, openingMs] = [HASTY_TRIES, 0, 0];
  const beginTry = () => {
    triedAt = performance.now();
    return address.replace("http", "ws");
  };
  const socket = new Socket(beginTry, [], {
    minReconnectionDelay: RETRY_MS * (1 + Math.random() / 2),
    reconnectionDelayGrowFactor: 1.02,
    maxReconnectionDelay: PATIENT_MS,
    maxEnqueuedMessages: 0,
    get connectionTimeout() {
      return tries < HASTY_TRIES ? Math.max(HASTY_MS, 2 * openingMs) : PATIENT_MS;
    },
  });
  /** The latest of each kind that this connection has said. */
  let told: string[] = [];
  const send = (request: Request) => socket.send(JSON.stringify(request));

  function flush(): void {
    if (socket.readyState !== Socket.OPEN) return;
    const states = [{ dress: playerOf(model) }, { away: isAway(model) }].map((own) =>
      JSON.stringify(own),
    );
    const messages = match.roomMessages();
    if (!messages) {
      socket.reconnect();
      return;
    }
    for (const text of [...states.filter((own) => !told.includes(own)), ...messages])
      socket.send(text);
    told = states;
  }

  socket.onopen = () => {
    [tries, told, openingMs] = [0, [], performance.now() - triedAt];
    match.roomConnected();
    send({
      join: {
        release: ROOM_RELEASE,
        token,
        player: playerOf(model),
        options: room.lobby?.options ?? room.options,
      },
    });
    flush();
  };
  socket.onmessage = ({ data }) => {
    const notice: Notice | undefined = data[0] === "{" ? JSON.parse(data) : undefined;
    if (notice) run(takeNotice, room, notice);
    else for (const line of data.split("\n")) if (match.roomReceive(line)) run(catchUp);
    if (!notice || !("reaction" in notice)) return;
    const forget = () => {
      if (room.reaction === notice.reaction) room.reaction = undefined;
    };
    setTimeout(run, REACTION_MS, forget);
  };
  socket.onclose = ({ code, reason }) => {
    if (!room.connection) return;
    tries += 1;
    const wasOnline = room.isOnline;
    room.isOnline = false;
    if (code === REFUSED && reason !== "moved" && reason !== "stalled") stop(reason as Trouble);
    else if (wasOnline) run(refresh);
  };
  const timer = setInterval(() => {
    flush();
    // A board that is out of view has no frames, and its count goes on all the same.
    if (!mayRun(model) && match.tick(0)) run(catchUp);
  }, FLUSH_MS);
  const close = () => {
    room.connection = undefined;
    clearInterval(timer);
    socket.close();
  };
  return { send, flush, close };
}

/** It is connected, and comes back after any cut, until it is refused or closed. */
export async function connect(app: App, room: Room): Promise<void> {
  // With a new match, since no step of the old one will come.
  const { name, server, link, options } = room;
  const stop = (trouble: Trouble) =>
    app.run(showRoom, { name, server, link, options, trouble, isWanted: false });
  const nothing = () => {};
  const asking = { send: nothing, flush: nothing, close: () => (room.connection = undefined) };
  room.connection = asking;
  const trouble = await askServer(room.server);
  if (room.connection !== asking) return;
  if (trouble) stop(trouble);
  else room.connection = openSocket(app, room, stop);
}
