// Reading the replies in a post's comments, now and as more of them load.

import type { App, Model, ReadonlyModel } from "../../core/model/index.ts";
import { isForScore, recordedIn, takes, withMatch } from "../../engine/index.ts";
import { commentsIn } from "./comment-text.ts";
import { type Known, readRuns, runsInText } from "./reading.ts";
import { isProvable } from "./table.ts";

/** Comments come in bursts, of which one reading is enough. */
const SETTLING_MS = 200;

/** The game that all readers of this page play, if there is one. */
function startOf({ embedding: { challenge }, chosen }: ReadonlyModel): string | undefined {
  if (challenge) return recordedIn(challenge.code)?.start;
  const { mode = "classic", stage, cols } = chosen.page ?? {};
  // These would be the reader's own stage, and an arena that fits their screen.
  if ((takes(mode, "stage") && !stage) || (takes(mode, "rivals") && !cols)) return undefined;
  const deal = () => withMatch({ kind: "live", options: chosen.options }, (match) => match.save());
  const code = deal();
  const recorded = code === deal() ? recordedIn(code) : undefined;
  return recorded && isForScore(recorded.game) ? recorded.start : undefined;
}

function note(model: Model, comments: Model["embedding"]["comments"]): void {
  model.embedding.comments = comments;
}

function watch({ run }: App, page: Document, selector: string, start: string, signal: AbortSignal) {
  const known: Known = new Map();
  let [timer, reading, shown] = [0, Promise.resolve(), ""];
  function* runs() {
    for (const text of commentsIn(page, selector)) yield* runsInText(text);
  }
  const read = async () => {
    timer = 0;
    const entries = signal.aborted ? [] : (await readRuns(runs(), start, known)).entries;
    const ids = entries.map(([id]) => id).join("\n");
    if (ids !== shown && !signal.aborted) run(note, { start, entries });
    shown = ids;
  };
  const readNext = () => {
    reading = reading.then(read);
  };
  const elementOf = (node: Node) =>
    (node.nodeType === Node.ELEMENT_NODE ? node : node.parentElement) as Element | null;
  const isComment = (node: Node) => !!elementOf(node)?.closest(selector);
  const hasComment = (node: Node) =>
    isComment(node) || !!(node as Element).querySelector?.(selector);
  const isNews = ({ target, addedNodes, removedNodes }: MutationRecord) =>
    isComment(target) || [...addedNodes, ...removedNodes].some(hasComment);
  const observer = new MutationObserver((changes) => {
    if (!timer && changes.some(isNews)) timer = window.setTimeout(readNext, SETTLING_MS);
  });
  observer.observe(page, { childList: true, characterData: true, subtree: true });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer);
  });
  run(note, { start, entries: [] });
  readNext();
}

function isSelector(page: Document, selector: string): boolean {
  try {
    page.documentElement.matches(selector);
    return true;
  } catch {
    return false;
  }
}

/** What each element watches, for as long as it is in its page. */
const watches = new WeakMap<AbortSignal, { key: string; control: AbortController }>();

export function followComments(app: App, { ownerDocument }: ShadowRoot, signal: AbortSignal): void {
  const { embedding, status, opening } = app.model;
  const { replies, saveSlot, challenge } = embedding;
  const before = watches.get(signal);
  if ((!replies && !before) || !status || opening) return;
  // A day's game changes at midnight.
  const key = [replies, saveSlot, !challenge && status.isChosen && status.game.date].join();
  if (key === before?.key) return;
  before?.control.abort();
  const control = new AbortController();
  watches.set(signal, { key, control });
  signal.addEventListener("abort", () => control.abort(), { signal: control.signal });
  const start = replies && startOf(app.model);
  const mode = challenge ? recordedIn(challenge.code)?.game.mode : app.model.chosen.page?.mode;
  if (!replies) app.run(note, undefined);
  else if (!isSelector(ownerDocument, replies)) app.run(note, "badSelector");
  else if (!isProvable(mode)) app.run(note, "unproved");
  else if (!start) app.run(note, "noGame");
  else watch(app, ownerDocument, replies, start, control.signal);
}
