import { render } from "lit/html.js";

/**
 * Renders templates into a root in which a page translator may have swapped text nodes for
 * elements of its own. Lit holds on to the nodes that it made, so those are put back first.
 */
export function rendererFor(root: HTMLElement | ShadowRoot): (template: unknown) => void {
  const foreign: MutationRecord[] = [];
  const observer = new MutationObserver((records) => foreign.push(...records));
  return (template) => {
    const changes = [...foreign.splice(0), ...observer.takeRecords()];
    observer.disconnect();
    for (const { target, addedNodes, removedNodes, nextSibling } of changes.reverse()) {
      for (const node of addedNodes) node.parentNode?.removeChild(node);
      const next = nextSibling?.parentNode === target ? nextSibling : null;
      for (const node of removedNodes) target.insertBefore(node, next);
    }
    render(template, root);
    observer.observe(root, { childList: true, subtree: true });
  };
}
