import { wayToFood } from "../../support/route.js";

export const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };

/** Plays one element with real key events. The page's clock stands still unless this moves it. */
export class Player {
  #isFirst;

  constructor(page, element) {
    this.page = page;
    this.#isFirst = !element;
    this.element = element ?? page.locator("tanchi-snake").first();
    this.board = this.element.locator(".stage > canvas");
  }

  static async stopClock(page, time = "2027-03-01T12:00:00") {
    await page.clock.install({ time: new Date(time) });
    await page.clock.pauseAt(new Date(time).getTime() + 60_000);
  }

  /** On our own page that includes the later parts, for which only their own tests do not wait. */
  async ready() {
    await this.page.waitForLoadState();
    await this.evaluate(async (element) => {
      await customElements.whenDefined("tanchi-snake");
      await element.ready;
      const first = document.querySelector("[rel=modulepreload]")?.href;
      // From a file, and in a frame without an origin, the page has the whole script instead.
      if (/^http/.test(origin) && first) await (await import(first)).loadPart("rest");
      // The element paints once it has been told whether it is in view.
      await new Promise((seen) => new IntersectionObserver(seen).observe(element));
    });
    return this;
  }

  /** Without asking for `ready`, and whatever parts are still to come. */
  async shown() {
    await this.element.locator(".game:not(.loading) .header").waitFor();
    return this;
  }

  /** A locator takes five times as long, so it is for an element that is late or hard to find. */
  async evaluate(task, argument) {
    const directly = `(async (element) =>
      element && { result: await (${task})(element, ${JSON.stringify(argument)}) }
    )(document.querySelector("tanchi-snake"))`;
    const found = this.#isFirst && (await this.page.evaluate(directly));
    return found ? found.result : this.element.evaluate(task, argument);
  }

  call(method) {
    return this.evaluate((element, name) => element[name](), method);
  }

  /** As text, which Playwright carries much faster than many small objects. */
  /** With `null` it is removed. */
  setAttribute(name, value) {
    return this.element.evaluate(
      (element, [n, v]) => (v === null ? element.removeAttribute(n) : element.setAttribute(n, v)),
      [name, value],
    );
  }

  async state() {
    return JSON.parse(await this.evaluate((element) => JSON.stringify(element.state())));
  }

  async phase() {
    return (await this.state()).phase;
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true }).first();
  }

  /** Clicks a button that the last click may have put under the pointer, once it has been seen. */
  async aim(name) {
    await this.pass(500);
    await this.button(name).click();
  }

  /** Opens the menu, and clicks these of its buttons and of the screens that they lead to. */
  async viaMenu(...names) {
    await this.element.locator(".picker").click();
    for (const name of names) {
      await this.pass(500);
      const sheet = this.element.getByRole("dialog");
      await sheet.getByRole("button", { name, exact: true }).first().click();
    }
    await this.pass(500);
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
      const [way = "up", ...rest] = wayToFood(state);
      if (way !== state.heading || state.phase !== "running") await this.press(ARROWS[way]);
      // Each look costs more than many steps, so a straight is run in one go, short of its end.
      const straight = state.twists?.length ? 0 : [...rest, null].findIndex((next) => next !== way);
      if (straight) await this.pass(Math.floor(straight * state.intervalMs));
      state = await (straight ? this.state() : this.step());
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
    if ((await this.phase()) !== "running") await this.press("Enter");
    do await this.pass(500);
    while ((await this.phase()) !== "over");
    await this.pass(500);
    return this.state();
  }

  pixels() {
    return this.board.evaluate((canvas) => canvas.toDataURL());
  }
}
