import { changeScreen, openScreen, whenOpen } from "../../core/actions/screens.ts";
import type { App, Model, ReadonlyModel } from "../../core/model/index.ts";
import { taskOf } from "../../core/queries/challenges.ts";
import { scoreAndTime } from "../../core/queries/figures.ts";
import { provenanceOf, withPace } from "../../core/queries/provenance.ts";
import { joined } from "../../core/text/index.ts";
import { isForScore, openCode, type Recorded, recordedIn } from "../../engine/index.ts";
import { credit, particulars, replyOf, shareText } from "./captions.ts";
import { type Picture, paintSnapshot, type Snapshot } from "./snapshot.ts";
import { wordsFor } from "./words.ts";

export interface Shared {
  code: string;
  /** A replay's link, a reply to the page's challenge, or a challenge as a link or a tag. */
  kind: "replay" | "reply" | "link" | "tag";
  text: string;
  picture?: Picture | undefined;
  /** The Embed screen with this challenge. */
  embedLink?: string | undefined;
  canBeRaced: boolean;
  /** The game is the player's own, and so goes under a name of their choice. */
  isOwn: boolean;
  /** Once that has been tried: whether the text is on the clipboard, or only selected. */
  copy?: "copied" | "selected" | undefined;
  hasTriedSaving?: boolean;
  isTooLong: boolean;
}

declare module "../../core/model/screens.ts" {
  interface Screens {
    share: Shared;
  }
}

/** Chat apps cut or refuse a longer message. */
export const LONGEST_LINK = 2000;
/** The system's share sheet opens only soon after a press, so it goes without a picture that is late. */
const PICTURE_PATIENCE_MS = 400;

const sharedOn = ({ screen }: ReadonlyModel) => (screen?.name === "share" ? screen : undefined);

/** Unless the screen has gone on to another game. */
function amend(model: Model, code: string, change: Partial<Shared>): void {
  const shared = sharedOn(model);
  if (shared?.code === code) changeScreen(model, { ...shared, ...change });
}

/** A hosted copy knows nothing of the post, so a reply's link brings the challenge along if it fits. */
function withChallenge({ page, embedding: { challenge, label } }: ReadonlyModel, url: string) {
  const links = challenge && page.challengeLinks(challenge.code, challenge.sender, label);
  const whole = links && links.game + url.slice(url.indexOf("#"));
  return whole && whole.length <= LONGEST_LINK ? whole : url;
}

export function snapshotOf(model: ReadonlyModel, code: string, recorded: Recorded): Snapshot {
  const [{ texts }, { game }, { name, title }] = [model, recorded, provenanceOf(model, code)];
  const figure = game.goal ? scoreAndTime(texts, game) : texts.points(game.score);
  return {
    code,
    style: model.style(game.mode),
    title: isForScore(game) ? figure : credit(texts, game, "", false),
    details: joined([
      title,
      name,
      particulars(texts, recorded),
      game.assisted && texts.withAutopilot,
    ]),
  };
}

function messageFor(model: ReadonlyModel, code: string) {
  const [recorded, reply] = [recordedIn(code), replyOf(model, code)];
  const { name, title, isOwn } = provenanceOf(model, code);
  const link = model.page.linkTo(code, name);
  const url = reply ? withChallenge(model, link) : link;
  const text = reply ?? (recorded ? shareText(model, recorded, title, isOwn) : "");
  const shared: Shared = {
    code,
    kind: reply ? "reply" : "replay",
    text: `${text}\n${url}`.trim(),
    canBeRaced: !!recorded && isForScore(recorded.game),
    isOwn,
    isTooLong: url.length > LONGEST_LINK,
  };
  return { text, url, shared };
}

/** The name has changed, and the link has it. What was copied before is out of date. */
export function sign(model: Model, code: string): void {
  amend(model, code, { ...messageFor(model, code).shared, copy: undefined, embedLink: undefined });
}

/** So has the picture. */
export async function repaint({ model, run }: App, code: string): Promise<void> {
  const recorded = recordedIn(code);
  if (recorded)
    run(amend, code, { picture: await paintSnapshot(snapshotOf(model, code, recorded)) });
}

/**
 * Our own screen opens at once, because some apps take a picture and drop the link. A sentence, a link
 * and a picture go to the system's share sheet, or else the text goes to the clipboard.
 */
export async function share(app: App, code: string, paint = paintSnapshot): Promise<void> {
  const { model, run } = app;
  if (!openCode(code)) return run(whenOpen, [code], () => share(app, code, paint));
  const [{ device, texts }, recorded] = [model, recordedIn(code)];
  const { text, url, shared } = messageFor(model, code);
  run(openScreen, { name: "share", ...shared });
  // A reply is for the comments under the game, not for another app.
  const isForApps = shared.kind !== "reply" && device.canShare;
  const copying = isForApps || copyShared(app);
  const painting = Promise.resolve(recorded && paint(snapshotOf(model, code, recorded)));
  const shown = painting.then((picture) => run(amend, code, { picture }));
  if (isForApps) {
    const late = new Promise<undefined>((resolve) => setTimeout(resolve, PICTURE_PATIENCE_MS));
    const picture = await Promise.race([painting, late]);
    const data = { title: texts.name, text, url };
    const isDone = !sharedOn(model) || (await device.share(data, picture?.file));
    if (!isDone) await copyShared(app);
  }
  await Promise.all([copying, shown]);
}

/** As a link to a hosted copy, or where the page names none, as a tag for a post. */
export async function shareAsChallenge(app: App, code: string): Promise<void> {
  const { page, texts } = app.model;
  const game = recordedIn(code)?.game;
  if (!game) return;
  const { name, title } = provenanceOf(app.model, code);
  const links = page.challengeLinks(code, name, title);
  const link = links && links.game.length <= LONGEST_LINK ? links.game : undefined;
  const task = withPace(texts, game, joined([title, taskOf(texts, game)]));
  app.run(amend, code, {
    kind: link ? "link" : "tag",
    text: link
      ? `${wordsFor(texts).challenge(task)}\n${link}`
      : page.challengeTag(code, name, title),
    embedLink: links?.embed,
    copy: undefined,
    isTooLong: false,
  });
  await copyShared(app);
}

export async function copyShared({ model, run }: App): Promise<void> {
  const shared = sharedOn(model);
  if (!shared) return;
  const copy = (await model.device.copy(shared.text)) ? "copied" : "selected";
  if (sharedOn(model)?.text === shared.text)
    run(amend, shared.code, { copy, hasTriedSaving: false });
}

export function savePicture(model: Model, code: string, { file }: Picture): void {
  model.device.download(file);
  // A frame or an app may have refused that, and no page is told.
  amend(model, code, { hasTriedSaving: true });
}
