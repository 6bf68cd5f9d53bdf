// Rooms: friends play a duel or an arena from their own devices.
import { openScreen } from "../../core/actions/screens.ts";
import { type App, addFeature, type Model } from "../../core/model/index.ts";
import type { Change } from "../../engine/index.ts";
import { enterRoom, makeRoom } from "./actions.ts";
import { nextStep } from "./buttons.ts";
import { controls, resultButtons, resultPart, roomCard } from "./cards.ts";
import { connect } from "./connection.ts";
import { statusLines } from "./lines.ts";
import { lobby } from "./lobby.ts";
import { LONGEST_ROOM_NAME } from "./name.ts";
import { roomOf } from "./room.ts";
import styles from "./rooms.css";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    room: unknown;
  }
}

/** A game that begins, or is found under way or with a result, takes the screen. */
function follow(model: Model, { status, phaseBefore, hostEvents }: Change): void {
  if (roomOf(model) && !phaseBefore && (status.isTicking || hostEvents.includes("end")))
    openScreen(model);
}

/** Only here does an element have both its room and the means to act later. */
function presented(app: App): void {
  const room = roomOf(app.model);
  if (room?.isWanted && !room.connection) void connect(app, room);
  room?.connection?.flush();
}

addFeature(
  {
    styles: [styles],
    screens: {
      room: {
        title: (model) => wordsFor(model).title,
        content: lobby,
        confirm: (model) => nextStep(model)?.action?.(model),
        width: 42,
      },
    },
    enterRoom,
    makeRoom,
    follow,
    presented,
    statusLines,
    controls,
    card: roomCard,
    onward: nextStep,
    onwardButtons: resultButtons,
    resultPart,
    explainFault(texts, { option, problem }) {
      const words = wordsFor(texts);
      return (
        problem === "room" &&
        (option === "room"
          ? words.badName(LONGEST_ROOM_NAME)
          : option === "mode"
            ? words.badMode
            : words.badServer)
      );
    },
  },
  "room",
);
