// The links that a game is shared by.

import { escaped, queryOf, signed } from "../../core/address/link-writer.ts";
import type { ReadonlyModel } from "../../core/model/index.ts";
import { provenanceOf } from "../../core/queries/provenance.ts";
import { codeToSend } from "../../engine/index.ts";
import { runsToCarry } from "../friends/table.ts";
import { seatNames, seatsInLink } from "../multiplayer/names.ts";

/** Chat apps cut or refuse a longer message. */
export const LONGEST_LINK = 2000;

/** To this run alone. A post has its own title, and a hosted copy is told it. */
export function linkTo(model: ReadonlyModel, code: string): string {
  const { name, title } = provenanceOf(model, code);
  const link = model.page.linkTo(codeToSend(code), name) + seatsInLink(seatNames(model, code));
  if (!title || !model.page.gamePage) return link;
  return link.replace(
    /^[^#]*/,
    (page) => `${page}${page.includes("?") ? "&" : "?"}${queryOf({ label: title })}`,
  );
}

/** With as many from the top of its table as fit in so many characters. */
export function linkWithTable(model: ReadonlyModel, code: string, most: number) {
  let [url, carried] = [linkTo(model, code), 0];
  for (const run of runsToCarry(model, codeToSend(code))) {
    const longer = `${url}&vs=${signed(run.code, escaped(run.name))}`;
    if (longer.length <= most) [url, carried] = [longer, carried + 1];
  }
  return { url, carried };
}

/** The hosted copy's Embed screen, with this run as the challenge. */
export function embedLink(model: ReadonlyModel, code: string): string | undefined {
  const [{ gamePage }, { name, title }] = [model.page, provenanceOf(model, code)];
  if (!gamePage) return undefined;
  const folder = new URL(gamePage);
  // An address such as `/snake` names a folder.
  folder.pathname = folder.pathname.replace(/\/[^/.]+$/, "$&/");
  const query = queryOf({ label: title, challenge: signed(codeToSend(code), name) });
  return new URL(`embed.html#${query}`, folder).href;
}
