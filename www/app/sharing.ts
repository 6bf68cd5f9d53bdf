import { isForScore, openCode, recordedIn, type Summary } from "../engine/index.ts";
import type { Texts } from "../text/index.ts";
import { replyOf, taskOf } from "./challenges.ts";
import { scoreAndTime } from "./figures.ts";
import { openSheet } from "./menus.ts";
import type { Model, Shared, Update } from "./model.ts";
import { whenOpen } from "./opening.ts";
import { provenanceOf, withPace } from "./provenance.ts";
import { boast, credit, particulars } from "./verdicts.ts";

/** Chat apps cut or refuse a longer message. */
export const LONGEST_LINK = 2000;
/** The system's share sheet opens only soon after a press, so it goes without a picture that is late. */
const PICTURE_PATIENCE_MS = 400;

function headlineOf(texts: Texts, game: Summary): string {
  if (!isForScore(game)) return credit(texts, game, "", false);
  return game.goal ? scoreAndTime(texts, game) : texts.points(game.score);
}

/** A hosted copy knows nothing of the post, so a reply's link brings the challenge along if it fits. */
function withChallenge({ page, challenge, label }: Model, url: string, isReply: boolean): string {
  const links =
    isReply && challenge && page.challengeLinks(challenge.code, challenge.sender, label);
  const whole = links && links.game + url.slice(url.indexOf("#"));
  return whole && whole.length <= LONGEST_LINK ? whole : url;
}

/** Unless the panel has gone on to another game. */
const amend = (update: Update, code: string, change: Partial<Shared>) =>
  update((model) => {
    if (model.shared?.code === code) model.shared = { ...model.shared, ...change };
  });

/**
 * Our own panel opens at once, because some apps take a picture and drop the link. A sentence, a link
 * and a picture go to the system's share sheet, or else the text goes to the clipboard.
 */
export async function share(update: Update, current: Model, code: string): Promise<void> {
  if (!openCode(code))
    return update((model) => whenOpen(model, [code], () => share(update, current, code)));
  const { page, device, texts } = current;
  const { game, rating } = recordedIn(code) ?? {};
  const { name, title, isOwn } = provenanceOf(current, code);
  const reply = replyOf(current, code);
  const url = withChallenge(current, page.linkTo(code, name), !!reply);
  const words = reply ?? (game ? boast(texts, game, { isOwn, title }, rating) : "");
  update((model) => {
    model.shared = {
      code,
      kind: reply ? "reply" : "replay",
      text: `${words}\n${url}`.trim(),
      picture: undefined,
      canBeRaced: !!game && isForScore(game),
      isTooLong: url.length > LONGEST_LINK,
    };
    openSheet(model, "share");
  });
  // A reply is for the comments under the game, not for another app.
  const isForApps = !reply && device.canShare;
  const copying = isForApps || copyShared(update, current);
  const facts = game && [
    title,
    name,
    particulars(texts, game),
    game.assisted && texts.withAutopilot,
  ];
  const painting = Promise.resolve(
    game &&
      device.paint({
        code,
        style: current.styleFor(game.mode),
        title: headlineOf(texts, game),
        details: facts?.filter(Boolean).join(" · ") ?? "",
      }),
  ).then((picture) => {
    amend(update, code, { picture });
    return picture;
  });
  if (isForApps) {
    const late = new Promise<undefined>((resolve) => setTimeout(resolve, PICTURE_PATIENCE_MS));
    const picture = await Promise.race([painting, late]);
    const data = { title: texts.name, text: words, url };
    const isDone = current.sheet !== "share" || (await device.share(data, picture?.file));
    if (!isDone) await copyShared(update, current);
  }
  await Promise.all([copying, painting]);
}

/** As a link to a hosted copy, or where the page names none, as a tag for a post. */
export async function shareAsChallenge(update: Update, current: Model): Promise<void> {
  const { shared, page, texts } = current;
  const game = shared && recordedIn(shared.code)?.game;
  if (!shared || !game) return;
  const { code } = shared;
  const { name, title } = provenanceOf(current, code);
  const links = page.challengeLinks(code, name, title);
  const link = links && links.game.length <= LONGEST_LINK ? links.game : undefined;
  const task = withPace(texts, game, [title, taskOf(texts, game)].filter(Boolean).join(" · "));
  amend(update, code, {
    kind: link ? "link" : "tag",
    text: link ? `${texts.challenge.dare(task)}\n${link}` : page.challengeTag(code, name, title),
    studio: links?.studio,
    copy: undefined,
    isTooLong: false,
  });
  await copyShared(update, current);
}

export async function copyShared(update: Update, current: Model): Promise<void> {
  const { shared, device } = current;
  if (!shared) return;
  const copy = (await device.copy(shared.text)) ? "copied" : "selected";
  if (current.shared?.text === shared.text)
    amend(update, shared.code, { copy, hasTriedSaving: false });
}

export function savePicture(model: Model): void {
  const { shared, device } = model;
  if (!shared?.picture) return;
  device.download(shared.picture.file);
  // A frame or an app may have refused that, and no page is told.
  model.shared = { ...shared, hasTriedSaving: true };
}
