import { type Command, isDirection } from "../../engine/index.ts";
import { adjust, moveFocus } from "../../ui/focus.ts";
import { isInSight, setGamepads } from "../actions/attention.ts";
import { perform } from "../actions/commands.ts";
import { openScreen } from "../actions/screens.ts";
import { familyOf } from "../model/index.ts";
import { hasMenu, menuOf } from "../queries/board.ts";
import type { Surface } from "./surface.ts";

/** By index in the standard mapping: A, B, X, Y, the shoulders, the right trigger, then Back, Start and the cross. */
const BUTTONS: Record<number, Command> = {
  0: "confirm",
  1: "escape",
  2: "boost",
  3: "leave",
  4: "hint",
  5: "restart",
  7: "redo",
  8: "leave",
  9: "pause",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const PAUSES: Command[] = ["pause", "escape", "leave"];
const STICK_TILT = 0.6;

/** Each in its own place. Without the standard mapping there is no telling what a button means. */
function standardPads(): (Gamepad | undefined)[] {
  const isStandard = ({ mapping = "standard" }: Gamepad) => mapping === "standard";
  try {
    return [...navigator.getGamepads()].map((pad) =>
      pad?.connected && isStandard(pad) ? pad : undefined,
    );
  } catch {
    return [];
  }
}

function commandsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Command[] {
  const held = buttons.flatMap((button, index) => (button.pressed && BUTTONS[index]) || []);
  if (Math.abs(x) > Math.max(Math.abs(y), STICK_TILT)) held.push(x < 0 ? "left" : "right");
  else if (Math.abs(y) > STICK_TILT) held.push(y < 0 ? "up" : "down");
  return held;
}

function act(surface: Surface, command: Command, place: number): void {
  const { model, run, root, frame, canvas } = surface;
  if ((model.isLocked && command !== "restart") || !isInSight(model)) return;
  surface.unlockSound();
  // The browser shows focus for a keyboard, but does not know that a gamepad needs it too.
  frame.classList.add("gamepad");
  const focused = root.activeElement;
  if (isDirection(command) && hasMenu(model)) {
    moveFocus(root, command);
  } else if (command === "confirm" && focused instanceof HTMLElement && focused !== canvas) {
    if (!adjust(focused, 1)) focused.click();
  } else if (command === "leave") {
    run(openScreen, model.screen ? undefined : menuOf(model));
  } else if (isDirection(command)) {
    const seat = model.isShared ? model.gamepads.seats.get(place) : model.status?.seat;
    if (seat !== undefined) run(perform, command, seat);
  } else {
    const isPause = command === "pause" && !model.screen && !model.status?.countdown;
    run(perform, isPause ? "confirm" : command);
  }
}

/** Polls only while a gamepad is connected and the element has focus. */
export function watchGamepads(surface: Surface, signal: AbortSignal): void {
  let frame = 0;
  let held: (Command[] | undefined)[] = [];
  const poll = () => {
    const { model, run } = surface;
    const isListening = model.hasFocus && !signal.aborted;
    const pads = isListening ? standardPads() : [];
    const places = pads.flatMap((pad, place) => (pad ? place : []));
    const areKnown =
      places.length === model.gamepads.seats.size &&
      places.every((at) => model.gamepads.seats.has(at));
    const before = held;
    held = pads.map((pad) => pad && commandsOf(pad));
    frame = pads.some(Boolean) ? requestAnimationFrame(poll) : 0;
    if (isListening && !areKnown)
      run(
        setGamepads,
        pads.map((pad) => pad && `${pad.id}`),
      );
    for (const [place, commands = []] of held.entries()) {
      // The press that wakes a gamepad is not a command.
      const old = before[place] ?? commands;
      const [pad, mode] = [pads[place], model.isSteering && model.status?.game.mode];
      const steer = mode && familyOf(mode).steerByPad;
      if (pad && steer) steer(model, pad, place);
      for (const command of new Set(commands))
        if (!old.includes(command) && (!steer || PAUSES.includes(command)))
          act(surface, command, place);
    }
  };
  const begin = () => frame || poll();
  // Chromium polls its ports for as long as anyone listens, which a running game can do without.
  const listenAtRest = () => {
    if (surface.model.isSteering) removeEventListener("gamepadconnected", begin);
    else addEventListener("gamepadconnected", begin, { signal });
  };
  // To begin listening is slow, so a new element waits for its first game.
  if (surface.model.match) listenAtRest();
  surface.root.host.addEventListener("snake-change", listenAtRest, { signal });
  surface.root.addEventListener("focusin", begin, { signal });
}
