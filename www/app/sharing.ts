import type { Summary } from "../engine/index.ts";
import { streak } from "../storage/days.ts";
import { clockTime } from "../text/clock.ts";
import { openSheet } from "./menus.ts";
import type { Model, Update } from "./model.ts";

/** Through the system's share sheet, or else the clipboard, or else as text to select. */
export async function share(
  update: Update,
  { page, device, texts }: Model,
  code: string,
  { date, score, elapsedMs }: Summary,
): Promise<void> {
  const url = page.linkTo(code);
  const boast = date ? texts.dailyResult(date, score, clockTime(elapsedMs), streak()) : "";
  if (await device.share({ title: texts.name, text: boast, url })) return;

  const text = `${boast}\n${url}`.trim();
  update((model) => {
    model.shared = { text, isCopied: false };
    openSheet(model, "share");
  });
  const isCopied = await device.copy(text);
  update((model) => {
    if (model.shared?.text === text) model.shared = { text, isCopied };
  });
}
