export const everything = (page) => page.evaluate(() => ({ ...localStorage }));

/** The values of the stored records of one kind. */
export async function stored(page, kind) {
  return Object.entries(await everything(page))
    .filter(([key]) => key.startsWith(`tanchi:${kind}:`))
    .map(([, text]) => JSON.parse(text).value);
}

export const store = (page, entries) =>
  page.evaluate((all) => void Object.assign(localStorage, all), entries);

export const CLASSIC_TABLE = "classic,5,16,16,,false,1,false";

/** The scores that the top five shows. */
export async function topFive(player) {
  await player.button("Top five").click();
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
