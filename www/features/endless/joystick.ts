// The joystick, which appears under a thumb and is dragged along by it.

/** In CSS pixels: how far the knob goes before the base follows, and how far before it steers. */
const REACH = 38;
const DEAD_ZONE = 7;

export class Joystick {
  readonly #root: ShadowRoot;
  /** The finger that holds it, and where its base is. */
  #held: { id: number; x: number; y: number } | undefined;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  get isHeld(): boolean {
    return !!this.#held;
  }

  /** Boost goes to the other side, for the other thumb. */
  press({ pointerId: id, clientX: x, clientY: y }: PointerEvent): void {
    this.#held = { id, x, y };
    const box = this.#box;
    const { left = 0, width = 0 } = box?.getBoundingClientRect() ?? {};
    const share = (x - left) / width;
    if (Math.abs(share - 0.5) > 0.1 || !box?.hasAttribute("data-thumb"))
      box?.setAttribute("data-thumb", share < 0.5 ? "left" : "right");
    this.#show(0, 0);
  }

  /** Returns the way that it points, if this finger holds it and has moved far enough. */
  move({ pointerId, clientX, clientY }: PointerEvent): [number, number] | undefined {
    const held = this.#held;
    if (held?.id !== pointerId) return undefined;
    const length = Math.hypot(clientX - held.x, clientY - held.y);
    // A base that follows makes turning back as quick after a long drag as after a short one.
    const share = Math.min(REACH / length, 1);
    const [x, y] = [(clientX - held.x) * share, (clientY - held.y) * share];
    Object.assign(held, { x: clientX - x, y: clientY - y });
    this.#show(x, y);
    return length > DEAD_ZONE ? [x, y] : undefined;
  }

  /** Returns whether this finger held it. */
  release({ pointerId }: PointerEvent): boolean {
    if (this.#held?.id !== pointerId) return false;
    this.#held = undefined;
    this.#box?.classList.remove("held");
    return true;
  }

  get #box() {
    return this.#root.querySelector<HTMLElement>(".in-field");
  }

  #show(x: number, y: number): void {
    const [box, held] = [this.#box, this.#held];
    const base = box?.querySelector<HTMLElement>(".joystick");
    if (!box || !base || !held) return;
    const { left, top } = box.getBoundingClientRect();
    box.classList.add("held");
    base.style.transform = `translate(${held.x - left}px,${held.y - top}px)`;
    (base.firstChild as HTMLElement).style.transform = `translate(${x}px,${y}px)`;
  }
}
