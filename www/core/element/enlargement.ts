// A host page may draw the element larger than it is laid out, by a transform or a zoom.

/** In twentieths, and never less than 1, so that an animation does not resize the canvas for nothing. */
export function enlargementOf(frame: HTMLElement): number {
  const scale = frame.getBoundingClientRect().width / frame.offsetWidth;
  return Math.max(1, Math.round(scale * 20) / 20 || 1);
}

const parentOf = (node: Node) => (node as ShadowRoot).host ?? node.parentNode;

/** No observer tells of a transform, so this watches for the things that bring one about. */
export function watchEnlargement(frame: HTMLElement, check: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(check);
  const afterMotion = (event: Event) => event.target === event.currentTarget && check();
  const host = parentOf(frame.getRootNode());
  for (let node: Node | null = host; node; node = parentOf(node)) {
    observer.observe(node, { attributes: true });
    node.addEventListener("transitionend", afterMotion, { signal });
    node.addEventListener("animationend", afterMotion, { signal });
  }
  signal.addEventListener("abort", () => observer.disconnect());
}
