/** Runs in a browser: the colours that cover a good part of the canvas, as `r,g,b,a`. */
export function mainColors(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const counts = new Map();
  for (const pixel of new Uint32Array(data.buffer)) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count > 150)
    .map(([pixel]) => new Uint8Array(Uint32Array.of(pixel).buffer).join());
}

/** Those of the board, once it has had frames to be painted in. */
export const colorsOf = (player) => player.pass(32).then(() => player.board.evaluate(mainColors));
