import { Player } from "./player.js";

/** Works the maker, and the boxes that it shares with the Embed screen. */
export class Studio {
  constructor(page) {
    this.page = page;
    this.view = page.getByRole("application", { name: /^The level’s board/ });
    this.sheet = this.view.locator("svg");
    this.text = page.getByLabel("The map as text");
    this.tip = page.locator(".tip");
  }

  static async open(page, site, where = "maker.html") {
    await page.goto(`${site.url}/${where}`);
    await page.locator("main h1").waitFor({ state: "attached" });
    return new Studio(page);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  resize(side, cells) {
    return this.page.getByRole("combobox", { name: side }).selectOption(`${cells}`);
  }

  async rows() {
    return (await this.text.inputValue()).split("\n");
  }

  async centre([x, y]) {
    const [box, units] = [await this.sheet.boundingBox(), await this.sheet.getAttribute("viewBox")];
    const side = (10 * box.height) / units.split(" ")[3];
    return { x: box.x + (x + 0.5) * side, y: box.y + (y + 0.5) * side };
  }

  async drag(from, to = from, button = "left") {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(end.x, end.y, { steps: 2 });
    await this.page.mouse.up({ button });
  }

  async type(map) {
    if (!(await this.text.isVisible())) await this.page.locator("summary").click();
    await this.text.fill(map);
  }

  async paste(text) {
    await this.page.getByLabel(/^Paste a link/).fill(text);
    await this.button("Open").click();
  }

  /** The cells that are marked as wrong. */
  async flaws() {
    const path = await this.page.locator(".flaws").getAttribute("d");
    return [...path.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => [x / 10, y / 10]);
  }

  written(way) {
    return this.page.locator(`#${way}`).inputValue();
  }

  player() {
    return new Player(this.page).ready();
  }
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Lets a game that needs no turn run to its end, and waits until keys count again. */
export async function runOut(player) {
  while ((await player.step()).phase === "running");
  await player.pass(600);
  return player.state();
}

/** Opens what the Embed screen has written in each of its three ways. */
export async function eachWay(screen, site, visit) {
  const [script, frame, link] = await Promise.all(
    ["script", "iframe", "link"].map((way) => screen.written(way)),
  );
  const page = await screen.page.context().newPage();
  for (const address of [site.add(script), link, site.add(frame)]) {
    await page.goto(address);
    const isFramed = await page.locator("iframe").count();
    await visit(
      await new Player(
        page,
        (isFramed ? page.frameLocator("iframe") : page).locator("tanchi-snake"),
      ).ready(),
    );
  }
  await page.close();
}

export const embedField = (page, name) => page.locator(".choosing").getByLabel(name);
