import { recordedIn } from "../engine/index.ts";
import { openSheet } from "./menus.ts";
import type { Model, Update } from "./model.ts";
import { isOwnCode } from "./records.ts";
import { boast } from "./verdicts.ts";

/** Through the system's share sheet, or else the clipboard, or else as text to select. */
export async function share(update: Update, current: Model, code: string): Promise<void> {
  const { page, device, texts } = current;
  const url = page.linkTo(code);
  const game = recordedIn(code)?.game;
  const words = game ? boast(texts, game, isOwnCode(current, code)) : "";
  if (await device.share({ title: texts.name, text: words, url })) return;

  const text = `${words}\n${url}`.trim();
  update((model) => {
    model.shared = { text, isCopied: false };
    openSheet(model, "share");
  });
  const isCopied = await device.copy(text);
  update((model) => {
    if (model.shared?.text === text) model.shared = { text, isCopied };
  });
}
