// The link around a moving code.
import { publicAddress } from "../../core/address/address.ts";
import { MOVE } from "../../core/address/moving-link.ts";
import type { Page } from "../../core/model/index.ts";
import { readCode } from "../../storage/moving/code.ts";
import type { Refusal } from "../../storage/moving/envelope.ts";
import type { Holdings } from "../../storage/moving/holdings.ts";

/** Some chat apps cut a longer one. */
export const LONGEST_LINK = 2000;
/** Room for the longest code with every symbol escaped. */
const LONGEST_TEXT = 20_000;

export const withoutMove = (address: string) => address.slice(0, MOVE.exec(address)?.index);

/** It leads to this very site, whatever `share-url` says, since each site has storage of its own. */
export function linkStart({ address, canonical, isOwn, isTrial }: Page): string {
  const { href, hash } = new URL(isTrial ? "./" : withoutMove(address), address);
  // A post may be known only by its query, or by a route in its fragment.
  const route = !isOwn && /^#[!/].*?(?=[?&]tanchi-|$)/.exec(hash)?.[0];
  const start = route ? route + (route.includes("?") ? "&" : "?") : "#";
  return `${isOwn ? href.replace(/[?#].*/, "") : publicAddress(href, canonical)}${start}tanchi-move=`;
}

/** From an address or a pasted message, less what apps have added to it. */
export function readLink(text: string): Holdings | Refusal | "foreign" {
  if (text.length > LONGEST_TEXT) return "tooLarge";
  const [, tail] = text.replace(/\s/g, "").split(MOVE);
  if (tail === undefined) return "foreign";
  const plain = tail.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return readCode(plain.replace(/[?&#].*|[^\w-]/gs, ""));
}
