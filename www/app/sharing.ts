import { isForScore, recordedIn, type Summary } from "../engine/index.ts";
import type { Texts } from "../text/index.ts";
import { replyOf, taskOf } from "./challenges.ts";
import { scoreAndTime } from "./figures.ts";
import { openSheet } from "./menus.ts";
import type { Model, Update } from "./model.ts";
import { isOwnCode, nameOn } from "./scores.ts";
import { boast, credit, particulars } from "./verdicts.ts";

/** Chat apps cut or refuse a longer message. */
export const LONGEST_LINK = 2000;

function titleOf(texts: Texts, game: Summary): string {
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

/**
 * A sentence, a link and a picture go to the system's share sheet, or else the text goes to the
 * clipboard. Our own panel opens either way, because some apps take a picture and drop the link.
 */
export async function share(update: Update, current: Model, code: string): Promise<void> {
  const { page, device, texts } = current;
  const { game, rating } = recordedIn(code) ?? {};
  const name = nameOn(current, code);
  const reply = replyOf(current, code);
  const url = withChallenge(current, page.linkTo(code, name), !!reply);
  const words = reply ?? (game ? boast(texts, game, isOwnCode(current, code), rating) : "");
  const picture =
    game &&
    (await device.paint({
      code,
      style: current.styleFor(game.mode),
      title: titleOf(texts, game),
      details: [name, particulars(texts, game), game.assisted && texts.withAutopilot]
        .filter(Boolean)
        .join(" · "),
    }));
  update((model) => {
    model.shared = {
      code,
      kind: reply ? "reply" : "replay",
      text: `${words}\n${url}`.trim(),
      picture,
      canBeRaced: !!game && isForScore(game),
      isCopied: false,
      isTooLong: url.length > LONGEST_LINK,
    };
    openSheet(model, "share");
  });
  // A reply is for the comments under the game, not for another app.
  const data = { title: texts.name, text: words, url };
  if (reply || !(await device.share(data, picture?.file))) await copyShared(update, current);
}

/** As a link to a hosted copy, or where the page names none, as a tag for a post. */
export async function shareAsChallenge(update: Update, current: Model): Promise<void> {
  const { shared, page, texts, label } = current;
  const game = shared && recordedIn(shared.code)?.game;
  if (!shared || !game) return;
  const { code } = shared;
  const links = page.challengeLinks(code, nameOn(current, code), label);
  const tag = `<tanchi-snake challenge="${code}"></tanchi-snake>`;
  const link = links && links.game.length <= LONGEST_LINK ? links.game : undefined;
  update((model) => {
    model.shared = {
      ...shared,
      kind: link ? "link" : "tag",
      text: link ? `${texts.challenge.dare(taskOf(texts, game))}\n${link}` : tag,
      studio: links?.studio,
      isCopied: false,
      isTooLong: false,
    };
  });
  await copyShared(update, current);
}

export async function copyShared(update: Update, { shared, device }: Model): Promise<void> {
  const isCopied = !!shared && (await device.copy(shared.text));
  update((model) => {
    if (shared && model.shared === shared) model.shared = { ...shared, isCopied };
  });
}

export function savePicture({ shared, device }: Model): void {
  if (shared?.picture) device.download(shared.picture.file);
}
