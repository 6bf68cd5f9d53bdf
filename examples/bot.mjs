// A first bot: it takes the safe step that leads nearest to a food.
// Try it with `npx tanchi bot bot.mjs`, or in a page with `element.bot = bot`.

/** @type {[import("tanchi/engine").Direction, number, number][]} */
const STEPS = [
  ["up", 0, -1],
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
];

/** @type {import("tanchi/engine").Bot} */
export default function bot({ snake: [head], snakes, rocks, food, cols, rows, wrap }) {
  const bodies = snakes.filter(({ cause }) => !cause).flatMap(({ cells }) => cells);
  const obstacles = [...bodies, ...rocks];

  const moves = STEPS.map(([way, across, down]) => {
    let [x, y] = [head.x + across, head.y + down];
    if (wrap) [x, y] = [(x + cols) % cols, (y + rows) % rows];
    const isOnBoard = x >= 0 && y >= 0 && x < cols && y < rows;
    const isSafe = isOnBoard && !obstacles.some((cell) => cell.x === x && cell.y === y);
    const distances = food.map((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y));
    return { way, isSafe, distance: Math.min(cols + rows, ...distances) };
  });

  const [best] = moves.filter(({ isSafe }) => isSafe).sort((a, b) => a.distance - b.distance);
  // With no safe step it gives none, and the snake goes straight on.
  return best?.way;
}
