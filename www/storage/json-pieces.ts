/** A few milliseconds of parsing. */
const PIECE = 200_000;

/**
 * `JSON.parse` for an object of large objects, which at once would hold up the page. Each piece is
 * the outer object with some of the inner members. It throws where `JSON.parse` would.
 */
export function* parseInPieces(text: string): Generator<Record<string, unknown>> {
  // Anything else is not worth scanning.
  if (!/^\s*[{[]/.test(text)) throw new SyntaxError("not a JSON object");
  let [depth, start, key, inner, opening] = [0, 0, "", "", ""];
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],]/g)) {
    if (token === "{" || token === "[") {
      if (++depth === 2) inner = token === "{" ? key : "";
    } else if (token === "}" || token === "]") {
      depth--;
    } else if (token !== ",") {
      if (depth === 1) key = token;
    } else if (depth === 2 && inner && index - start > PIECE) {
      yield JSON.parse(`${opening}${text.slice(start, index)}}}`);
      [start, opening] = [index + 1, `{${inner}:{`];
    }
  }
  yield Object(JSON.parse(opening + text.slice(start)));
}
