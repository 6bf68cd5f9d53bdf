/** Goes through every screen, calling `visit` with the name of each as it shows. */
export async function tourScreens(open, query, visit) {
  let player = await open(`?seed=3&${query}`);
  const click = (selector, index = 0) => player.element.locator(selector).nth(index).click();
  const look = (name) => player.pass(50).then(() => visit(name, player));
  await look("ready");
  await click(".picker");
  await look("modes");
  await player.press("Escape");
  for (const [index, name] of ["scores", "settings", "help"].entries()) {
    await click(".tools button", index);
    await look(name);
    await player.press("Escape");
  }
  await player.eat(2);
  await look("running");
  await player.press("KeyP");
  await look("paused");
  await player.finish();
  await look("result");
  await click(".tools button");
  await look("top-five");
  await player.press("Escape");
  await click(".card .tool", 1);
  await look("share");
  await player.press("Escape");
  await click(".card .tool");
  await player.pass(1500);
  await look("replay");
  await click(".viewer button:not(.tool)");
  await player.press("ArrowDown");
  await player.pass(900);
  await look("race");
  await player.finish();
  await look("verdict");
  await player.call("reset");
  await player.eat();
  await click(".picker");
  await look("unfinished");
  await player.press("Escape", "KeyN");
  await look("undo");

  player = await open(`?mode=daily&${query}#replay=abc`);
  await look("problem");
  await player.press("Escape");
  await look("daily");

  player = await open(`?autopilot&seed=3&${query}`);
  await player.pass(9000);
  await look("autopilot");

  player = await open(`?mode=matrix&${query}`);
  await player.finish();
  await look("last-result");
  await click(".status button");
  await look("result-sheet");
  player = await open(`?level=0&${query}`);
  await look("fault");
}
