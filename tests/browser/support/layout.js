/**
 * Runs in a browser, on the element: every word that overlaps another or an icon, is cut off,
 * spills from its control, lies under a card, is broken over two lines, or is no word of ours.
 */
export function textFaults(host) {
  const { shadowRoot: root } = host;
  const scope = root.querySelector(".sheet") ?? root.querySelector(".game");
  for (const animation of root.getAnimations()) animation.finish();
  const box = (node) => node.getBoundingClientRect();
  const ancestors = (node) => (node ? [node, ...ancestors(node.parentElement)] : []);
  const isMeantToShow = (node) =>
    getComputedStyle(node).visibility === "visible" &&
    node.getClientRects().length > 0 &&
    ancestors(node).every((above) => getComputedStyle(above).clipPath === "none");
  const holds = (outer, inner, isScrolled) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    (isScrolled || (inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1));
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const faults = [];
  // A landscape is the ground on which the journey's stops stand.
  const marks = [
    ...scope.querySelectorAll("svg:not(.landscape),select,[type=text],[type=checkbox]"),
  ]
    .filter(isMeantToShow)
    .map((node) => ({
      name: `<${node.localName}> in ${node.parentElement.className}`,
      node,
      rect: box(node),
    }));
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    const node = text.parentElement;
    // What a template makes of a value that was meant to show nothing.
    const [stray] = /\b(false|undefined|null|NaN)\b|\[object /.exec(text.data) ?? [];
    if (stray && !node.closest("textarea")) faults.push(`${stray} is shown`);
    // A list draws its own text, and a player's name and the wordmark's gloss give way by design.
    if (
      node.closest(
        "svg,select,textarea,.name bdi,.entry bdi,.to-beat bdi,.in-room bdi,.podium bdi,.brand b",
      ) ||
      !isMeantToShow(node)
    )
      continue;
    const size = Number.parseFloat(getComputedStyle(node).fontSize);
    for (const { 0: name, index } of text.data.matchAll(/[\p{Script=Latin}\d’]+|\S/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + name.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width);
      if (new Set(lines.map(({ top }) => top)).size > 1) faults.push(`${name} is broken`);
      // A font's box is taller than its ink.
      const { left, right, top, height } = range.getBoundingClientRect();
      const middle = top + height / 2;
      marks.push({
        name,
        node,
        rect: { left, right, top: middle - size * 0.42, bottom: middle + size * 0.42 },
      });
    }
  }

  const card = scope.querySelector(".card");
  for (const [index, { name, node, rect }] of marks.entries()) {
    let isScrolled = false;
    for (const above of [...ancestors(node), host]) {
      // The board as a table scrolls both ways.
      if (above.matches(".cells")) break;
      isScrolled ||= above.matches(".body");
      const isFence =
        above === host ||
        above.matches("button,kbd,.card,.body,.sheet,.hint,.status,.header,.over");
      if (isFence && !holds(box(above), rect, isScrolled)) {
        faults.push(`${name} spills from ${above.className || above.localName}`);
      }
    }
    if (card && !card.contains(node) && meet(box(card), rect))
      faults.push(`${name} is under the card`);
    for (const other of marks.slice(0, index)) {
      if (meet(rect, other.rect) && other.node.closest(".body") === node.closest(".body")) {
        faults.push(`${name} overlaps ${other.name}`);
      }
    }
  }

  for (const button of [...scope.querySelectorAll("button")].filter(isMeantToShow)) {
    const fence = button.closest(".card") ?? host;
    if (!holds(box(fence), box(button), !!button.closest(".body")))
      faults.push(`${button.textContent.trim()} is cut off`);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of [...scope.querySelectorAll("select,[placeholder]")].filter(isMeantToShow)) {
    const { fontSize, fontFamily, paddingLeft } = getComputedStyle(field);
    ruler.font = `${fontSize} ${fontFamily}`;
    const label = field.selectedOptions?.[0]?.text ?? field.placeholder;
    const room = field.clientWidth - 2 * Number.parseFloat(paddingLeft) - (field.options ? 16 : 0);
    if (ruler.measureText(label).width > room + 1) faults.push(`${label} is cut off`);
  }
  return [...new Set(faults)];
}

/** Runs in a browser: what is cut off, too small for a thumb, or over the board. */
export function layoutFaults(host) {
  const box = (node) => node.getBoundingClientRect();
  const [outer, board] = [box(host), box(host.shadowRoot.querySelector(".stage > canvas"))];
  const parts = host.shadowRoot.querySelectorAll(".game :is(canvas, button, dl, .status)");
  const faults = [...parts]
    .filter((part) => part.offsetParent)
    .flatMap((part) => {
      const { left, top, right, bottom, width, height } = box(part);
      const name = part.className || part.localName;
      const meetsBoard =
        left < board.right && right > board.left && top < board.bottom && bottom > board.top;
      return [
        (left < outer.left || top < outer.top || right > outer.right || bottom > outer.bottom) &&
          `${name} is cut off`,
        part.localName === "button" &&
          (height < 44 || width < (part.closest(".narrow .header") ? 40 : 44)) &&
          `${name} is small`,
        part.localName !== "canvas" && meetsBoard && `${name} covers the board`,
      ];
    });
  return [...faults, outer.height > innerHeight && "it is taller than the screen"].filter(Boolean);
}
