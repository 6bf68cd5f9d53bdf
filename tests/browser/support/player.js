const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

export const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };

/** The first step of a shortest way to food. */
export function towardsFood({ snake, rocks, food, cols, rows }) {
  const name = ({ x, y }) => `${x},${y}`;
  const seen = new Set([...snake, ...rocks].map(name));
  const goals = new Set(food.map(name));
  const queue = [snake[0]];
  for (const { x, y, first } of queue) {
    if (goals.has(name({ x, y }))) return first;
    for (const [way, [dx, dy]] of Object.entries(OFFSETS)) {
      const next = { x: x + dx, y: y + dy, first: first ?? way };
      if (next.x < 0 || next.y < 0 || next.x >= cols || next.y >= rows || seen.has(name(next)))
        continue;
      seen.add(name(next));
      queue.push(next);
    }
  }
  return queue.at(-1).first ?? "up";
}

/** The same among other snakes, and round their bodies. */
export function bestWay(state) {
  const others = state.snakes.slice(1).filter(({ cause }) => !cause);
  return towardsFood({
    ...state,
    rocks: [...state.rocks, ...others.flatMap(({ cells }) => cells)],
  });
}

/** Plays one element with real key events. The page's clock stands still unless this moves it. */
export class Player {
  #handle;

  constructor(page, element = page.locator("tanchi-snake").first()) {
    this.page = page;
    this.element = element;
    this.board = element.locator(".stage > canvas");
  }

  static async stopClock(page, time = "2027-03-01T12:00:00") {
    await page.clock.install({ time: new Date(time) });
    await page.clock.pauseAt(new Date(time).getTime() + 60_000);
  }

  async ready() {
    await this.page.waitForLoadState();
    await this.evaluate(async (element) => {
      await customElements.whenDefined("tanchi-snake");
      await element.ready;
      // The element paints once it has been told whether it is in view.
      await new Promise((seen) => new IntersectionObserver(seen).observe(element));
    });
    return this;
  }

  /** Finding the element takes five times as long as asking it, so it is kept while it is in the page. */
  async evaluate(task, argument) {
    const isThere = await this.#handle?.evaluate((element) => element.isConnected).catch(() => {});
    if (!isThere) this.#handle = await this.element.elementHandle();
    return this.#handle.evaluate(task, argument);
  }

  call(method) {
    return this.evaluate((element, name) => element[name](), method);
  }

  state() {
    return this.call("state");
  }

  async phase() {
    return (await this.state()).phase;
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true }).first();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  pass(ms) {
    return this.page.clock.runFor(ms);
  }

  /** Lets time pass until the snake has taken one more step. */
  async step() {
    const { steps, intervalMs } = await this.state();
    for (;;) {
      await this.pass(Math.ceil(intervalMs / 2));
      const state = await this.state();
      if (state.steps !== steps || state.phase !== "running") return state;
    }
  }

  async eat(foods = 1) {
    let state = await this.state();
    const goal = state.eaten + foods;
    while (state.eaten < goal) {
      const way = towardsFood(state);
      if (way !== state.heading || state.phase !== "running") await this.press(ARROWS[way]);
      state = await this.step();
      if (state.phase === "over") throw new Error("The test's player died");
    }
    return state;
  }

  /** Runs straight on into whatever is there. */
  async crash() {
    if ((await this.phase()) !== "running") await this.press("Enter");
    for (;;) {
      const state = await this.step();
      if (state.phase === "over") return state;
    }
  }

  /** Crashes, and waits until keys count again. */
  async finish() {
    const state = await this.crash();
    await this.pass(500);
    return state;
  }

  pixels() {
    return this.board.evaluate((canvas) => canvas.toDataURL());
  }
}
