/** Runs in the page. Each record under the key and as the text that it has on its way to the database. */
async function readAll() {
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const waiting = { ...localStorage };
  const all = {};
  if ((await indexedDB.databases()).some(({ name }) => name === "tanchi")) {
    const database = await answer(indexedDB.open("tanchi"));
    const store = database.transaction("shelves").objectStore("shelves");
    const [keys, shelves] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    database.close();
    for (const [index, shelf] of shelves.entries()) {
      for (const [id, value] of shelf)
        all[`tanchi:${keys[index].split(":")[0]}:${id}`] = JSON.stringify({ v: 1, value });
    }
  }
  const kept = Object.entries({ ...all, ...waiting }).filter(
    ([, text]) => text !== '{"v":1,"value":null}',
  );
  return Object.fromEntries(kept);
}

/** All that would outlast the visit, in `localStorage` or in the database. */
export const everything = (page) => page.evaluate(readAll);

/** The values of the stored records of one kind. */
export async function stored(page, kind) {
  return Object.entries(await everything(page))
    .filter(([key]) => key.startsWith(`tanchi:${kind}:`))
    .map(([, text]) => JSON.parse(text).value);
}

/** As if the browser had erased the site's data. */
export const erase = (page) =>
  page.evaluate(async () => {
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    const request = indexedDB.deleteDatabase("tanchi");
    await new Promise((resolve) => request.addEventListener("success", resolve));
  });

/** Runs in the page. Puts another code in the game that was saved last, for the next page to take up. */
export async function replaceLatestSave(code) {
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const inDatabase = async () => {
    const database = await answer(indexedDB.open("tanchi"));
    const store = database.transaction("shelves").objectStore("shelves");
    const shelves = await answer(store.getAll(IDBKeyRange.bound("save:", "save;")));
    database.close();
    return shelves.flatMap((shelf) => [...shelf]);
  };
  // The game does not wait for a slow database, and so neither does this.
  const inInbox = Object.entries(localStorage)
    .filter(([key]) => key.startsWith("tanchi:save:"))
    .map(([key, text]) => [key.slice("tanchi:save:".length), JSON.parse(text).value])
    .filter(([, value]) => value);
  const saves = inInbox.length ? inInbox : await inDatabase();
  const [[id, { at }]] = saves.sort(([, a], [, b]) => b.at - a.at);
  // After the game's own listener, which would put right a record that it cannot read.
  addEventListener("pagehide", () => {
    localStorage[`tanchi:save:${id}`] = JSON.stringify({ v: 1, value: { code, at } });
  });
}

export const store = (page, entries) =>
  page.evaluate((all) => void Object.assign(localStorage, all), entries);

export const CLASSIC_TABLE = "classic,5,16,16,,false,1,false";

/** The scores that the top five shows. */
export async function topFive(player) {
  await player.viaMenu("Top five");
  const scores = await player.element.locator(".scores li b").allTextContents();
  await player.press("Escape");
  return scores.map(Number);
}

export async function score(player, foods) {
  await player.call("reset");
  await player.eat(foods);
  return (await player.finish()).score;
}

/** Imports a file through the settings, and returns the note that answers. */
export async function importFile(player, contents) {
  if (!(await player.element.locator(".note").count())) await player.button("Settings").click();
  const file = { name: "tanchi.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await player.element.locator("[type=file]").setInputFiles(file);
  return player.element.locator(".note p");
}

/** Plays a new game of so many meals, and returns its result's card. */
export async function playTo(player, meals) {
  await player.call("reset");
  await player.board.focus();
  await player.eat(meals);
  await player.finish();
  return player.element.locator(".card");
}
