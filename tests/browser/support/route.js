/**
 * The key before each step with which a player's game does what a guided one does, or nothing
 * where none is needed. Under some twists that is not the way that the snake then faces.
 */
export function routeOf(guide, game) {
  const cellsOf = (some) => JSON.stringify(some.state().snake);
  const route = [];
  for (const each of [guide, game]) each.keypress("Enter");
  while (guide.state().phase === "running") {
    guide.step();
    const tries = [undefined, "up", "right", "down", "left"].map((way) => {
      const copy = game.clone();
      if (way) copy.turn(way);
      copy.step();
      return { way, copy };
    });
    const found = tries.find(({ copy }) => cellsOf(copy) === cellsOf(guide));
    route.push(found.way);
    game = found.copy;
  }
  return route;
}
