// Keys, the mouse, fingers and gamepads all steer at once, and boost lasts while any of them holds it.
// They tell the match directly: an action would render the shell at every move of a thumb.

import { perform } from "../../core/actions/commands.ts";
import type { App, ReadonlyModel } from "../../core/model/index.ts";
import { takesSwipes } from "../../core/queries/board.ts";
import { keyMeant, meaningOf } from "../../core/queries/keys.ts";
import { DIRECTIONS, type Direction, isDirection, isUnplayed } from "../../engine/index.ts";
import { Joystick } from "./joystick.ts";

/** Two keys of a diagonal are never let go at quite the same time. */
const RELEASE_MS = 70;
/** A thumb that comes down again so soon after a tap boosts, for a player with one hand. */
const DOUBLE_TAP_MS = 280;
const NUDGE_PX = 20;
const STICK_TILT = 0.3;
/** By index in the standard mapping: A, X, the shoulders and the triggers; and the cross, clockwise from up. */
const BOOST_BUTTONS = [0, 2, 4, 5, 6, 7];
const CROSS = [12, 15, 13, 14];

/** For each element, the keys' codes, the pointers' ids and the gamepads that hold its boost. */
const holders = new WeakMap<ReadonlyModel, Set<unknown>>();

/** With a vector of no length, only the boost changes. */
function steer(model: ReadonlyModel, x = 0, y = 0, isPixel = false): void {
  model.match?.steer?.(x, y, isPixel, !!holders.get(model)?.size);
}

function hold(model: ReadonlyModel, holder: unknown, isHeld: boolean): void {
  holders.get(model)?.[isHeld ? "add" : "delete"](holder);
  steer(model);
}

function sumOf(isHeld: (way: Direction, index: number) => unknown): [number, number] {
  const [up = 0, right = 0, down = 0, left = 0] = DIRECTIONS.map((way, at) => +!!isHeld(way, at));
  return [right - left, down - up];
}

export function steerByPad(
  model: ReadonlyModel,
  { buttons, axes: [x = 0, y = 0] }: Gamepad,
  place: number,
) {
  const isPressed = (button = -1) => !!buttons[button]?.pressed;
  hold(model, `pad ${place}`, BOOST_BUTTONS.some(isPressed));
  if (Math.hypot(x, y) > STICK_TILT) steer(model, x, y);
  else steer(model, ...sumOf((_, at) => isPressed(CROSS[at])));
}

const isOnField = ({ status, screen }: ReadonlyModel) =>
  !!status?.endless && status.role === "own" && !screen;

type On = <Type extends keyof HTMLElementEventMap>(
  type: Type,
  listener: (event: HTMLElementEventMap[Type]) => void,
) => void;

/** What the mouse needs to know of the keys, so that a nudge does not take the snake from them. */
interface Keys {
  held: Map<string, Direction>;
  /** How far the mouse has gone since a key last steered, in CSS pixels. */
  travel: number;
}

function watchKeys({ model }: App, on: On, keys: Keys): void {
  const { held } = keys;
  const turn = () => steer(model, ...sumOf((way) => [...held.values()].includes(way)));
  on("keydown", (event) => {
    if (!isOnField(model) || event.ctrlKey || event.metaKey || event.altKey) return;
    const code = keyMeant(model, event.code, event.key);
    const { command } = meaningOf(model, code) ?? {};
    const isBoost = command === "boost" || /^(Space|Shift)/.test(code);
    if (isDirection(command)) {
      held.set(event.code, command);
      keys.travel = 0;
    }
    // Any other key, and any at another time, is the shell's.
    if (
      !model.isSteering ||
      model.attention.focus !== "board" ||
      !(isBoost || isDirection(command))
    )
      return;
    event.stopPropagation();
    event.preventDefault();
    // The Space that has started the game is still down.
    if (isBoost && !(event.repeat && code === "Space")) hold(model, event.code, true);
    if (!isBoost) turn();
  });
  on("keyup", ({ code }) => {
    hold(model, code, false);
    if (held.delete(code)) setTimeout(() => model.isSteering && turn(), RELEASE_MS);
  });
  // The keys that are down will be let go elsewhere.
  on("focusout", () => held.clear());
}

function watchMouse({ model }: App, on: On, keys: Keys, canvas: HTMLCanvasElement): void {
  let last: [number, number] | undefined;
  const follow = ({ pointerType, clientX, clientY, buttons, target }: PointerEvent) => {
    if (pointerType !== "mouse") return;
    keys.travel += last ? Math.hypot(clientX - last[0], clientY - last[1]) : 0;
    last = [clientX, clientY];
    if (!isOnField(model) || !model.isSteering) return;
    const { left, top, width } = canvas.getBoundingClientRect();
    const ratio = canvas.width / width;
    hold(model, pointerType, buttons > 0 && !(target as Element).closest("button:not(.dash)"));
    if (!keys.held.size && keys.travel > NUDGE_PX)
      steer(model, (clientX - left) * ratio, (clientY - top) * ratio, true);
  };
  for (const type of ["pointermove", "pointerup"] as const) on(type, follow);
  on("pointerdown", (event) => {
    follow(event);
    // So that a button that is let go outside the element is heard of.
    if (holders.get(model)?.has(event.pointerType)) canvas.setPointerCapture(event.pointerId);
  });
}

/** The first finger steers, wherever it comes down, and any other boosts. */
function watchFingers({ model, run }: App, on: On, root: ShadowRoot, canvas: HTMLElement): void {
  const joystick = new Joystick(root);
  let [downMs, tappedMs] = [0, Number.NEGATIVE_INFINITY];
  const isOurs = ({ target }: Event) =>
    isOnField(model) && takesSwipes(model) && !(target as Element).closest("button:not(.dash)");
  // These would be swipes to the shell, and scrolls or zooms to the page.
  on("touchstart", (event) => isOurs(event) && event.stopPropagation());
  on("touchmove", (event) => isOurs(event) && event.cancelable && event.preventDefault());
  on("pointerdown", (event) => {
    const { pointerType, pointerId, target, timeStamp } = event;
    // A browser makes no click of a second finger.
    if (joystick.isHeld && (target as Element).closest(".in-field .primary")) run(perform, "pause");
    if (pointerType === "mouse" || !isOurs(event)) return;
    if (model.status && isUnplayed(model.status.game)) {
      canvas.focus({ preventScroll: true });
      run(perform, "confirm");
    }
    const steers = !joystick.isHeld && !(target as Element).closest(".dash");
    hold(model, pointerId, !steers || timeStamp - tappedMs < DOUBLE_TAP_MS);
    if (!steers) return;
    joystick.press(event);
    downMs = timeStamp;
  });
  on("pointermove", (event) => {
    const way = joystick.move(event);
    if (way) steer(model, ...way);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, (event) => {
      hold(model, event.pointerId, false);
      if (joystick.release(event) && event.timeStamp - downMs < DOUBLE_TAP_MS)
        tappedMs = event.timeStamp;
    });
  }
}

const watched = new WeakSet<AbortSignal>();

/** Listens before the shell does, from when an element is first rendered with this part. */
export function followSteering(app: App, root: ShadowRoot, signal: AbortSignal): void {
  const { model } = app;
  // Whatever held the boost may be let go unseen while the game is stopped.
  if (!model.isSteering) holders.get(model)?.clear();
  if (watched.has(signal) || !model.status?.endless) return;
  watched.add(signal);
  holders.set(model, new Set());
  const on: On = (type, listener) =>
    root.addEventListener(type, listener as EventListener, {
      signal,
      capture: true,
      passive: false,
    });
  const canvas = root.querySelector("canvas") as HTMLCanvasElement;
  const keys = { held: new Map(), travel: Number.POSITIVE_INFINITY };
  watchKeys(app, on, keys);
  watchMouse(app, on, keys, canvas);
  watchFingers(app, on, root, canvas);
}
