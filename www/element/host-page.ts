import type { Page } from "../app/surroundings.ts";
import { slotOf } from "../storage/slots.ts";
import { languageOf } from "../text/index.ts";
import { readOptionWords, readRequest, readShareAddress } from "./attributes.ts";

/** In the address of a post, where `#replay=` might be the post's own. */
const POST_HASH = "#tanchi-replay=";

/** The document around an element. */
export class HostPage implements Page {
  readonly #host: HTMLElement;
  #identity: string | number | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  get request() {
    return readRequest(this.#host);
  }

  get language() {
    const tag = this.#host.closest("[lang]:not([lang=''])")?.getAttribute("lang");
    return languageOf(tag || document.documentElement.lang || navigator.language);
  }

  /** The element is known by where it first stood, so that moving it does not lose its game. */
  get saveSlot() {
    const host = this.#host;
    const siblings = (host.getRootNode() as ParentNode).querySelectorAll(host.localName);
    if (host.isConnected) this.#identity ??= host.id || [...siblings].indexOf(host);
    return slotOf(location, this.#identity, readOptionWords(host));
  }

  get hasFocus() {
    return this.#host.matches(":focus-within");
  }

  /** The code in the address of a post. It is for the post's first element. */
  get sharedCode(): string | undefined {
    const isFirst = (document.querySelector(this.#host.localName) ?? this.#host) === this.#host;
    if (!isFirst || !location.hash.startsWith(POST_HASH)) return undefined;
    return new URLSearchParams(location.hash.slice(1)).get("tanchi-replay") ?? "";
  }

  typed(attribute: string) {
    return this.#host.getAttribute(attribute) ?? "";
  }

  linkTo(code: string) {
    const page = readShareAddress(this.#host);
    return (page || location).href.replace(/#.*/, "") + (page ? "#replay=" : POST_HASH) + code;
  }
}
