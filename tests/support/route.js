// How the tests' players find their way.
const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** The steps of a shortest way to food, or else to the farthest cell. */
export function wayToFood({ snake, rocks, food, cols, rows }) {
  const name = ({ x, y }) => `${x},${y}`;
  const seen = new Set([...snake, ...rocks].map(name));
  const goals = new Set(food.map(name));
  const queue = [{ ...snake[0], steps: [] }];
  for (const { x, y, steps } of queue) {
    if (goals.has(name({ x, y }))) return steps;
    for (const [way, [dx, dy]] of Object.entries(OFFSETS)) {
      const next = { x: x + dx, y: y + dy, steps: [...steps, way] };
      if (next.x < 0 || next.y < 0 || next.x >= cols || next.y >= rows || seen.has(name(next)))
        continue;
      seen.add(name(next));
      queue.push(next);
    }
  }
  return queue.at(-1).steps;
}

export const towardsFood = (state) => wayToFood(state)[0] ?? "up";

/** The same among other snakes, and round their bodies. */
export function bestWay(state) {
  const others = state.snakes.slice(1).filter(({ cause }) => !cause);
  return towardsFood({
    ...state,
    rocks: [...state.rocks, ...others.flatMap(({ cells }) => cells)],
  });
}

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
