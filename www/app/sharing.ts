import { isForScore, recordedIn, type Summary } from "../engine/index.ts";
import type { Texts } from "../text/index.ts";
import { openSheet } from "./menus.ts";
import type { Model, Update } from "./model.ts";
import { isOwnCode, nameOn } from "./records.ts";
import { boast, credit, particulars, scoreAndTime } from "./verdicts.ts";

function titleOf(texts: Texts, game: Summary): string {
  if (!isForScore(game)) return credit(texts, game, "", false);
  return game.goal ? scoreAndTime(texts, game) : texts.points(game.score);
}

/**
 * A sentence, a link and a picture go to the system's share sheet, or else the text goes to the
 * clipboard. Our own panel opens either way, because some apps take a picture and drop the link.
 */
export async function share(update: Update, current: Model, code: string): Promise<void> {
  const { page, device, texts } = current;
  const { game, rating } = recordedIn(code) ?? {};
  const name = nameOn(current, code);
  const url = page.linkTo(code, name);
  const words = game ? boast(texts, game, isOwnCode(current, code), rating) : "";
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
    const canBeRaced = !!game && isForScore(game);
    model.shared = { text: `${words}\n${url}`.trim(), picture, canBeRaced, isCopied: false };
    openSheet(model, "share");
  });
  const isSent = await device.share({ title: texts.name, text: words, url }, picture?.file);
  if (!isSent) await copyShared(update, current);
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
