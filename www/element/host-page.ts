import type { Page } from "../app/surroundings.ts";
import { slotOf } from "../storage/slots.ts";
import { languageOf } from "../text/index.ts";
import { readAddress, withoutReplay } from "./address.ts";
import { readOptionWords, readRequest, readShareAddress } from "./attributes.ts";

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

  /** The code in the address of a post. It is for the post's first element. */
  get sharedCode(): string | undefined {
    const isFirst = (document.querySelector(this.#host.localName) ?? this.#host) === this.#host;
    return isFirst ? readAddress(location.href).postReplay : undefined;
  }

  typed(attribute: string) {
    return this.#host.getAttribute(attribute) ?? "";
  }

  linkTo(code: string, sender: string) {
    const page = readShareAddress(this.#host);
    const start =
      (page || location).href.replace(/#.*/, "") + (page ? "#replay=" : "#tanchi-replay=");
    // Unlike `encodeURIComponent`, this leaves no bracket to end a link early.
    const name = `${new URLSearchParams({ "": sender })}`.slice(1).replaceAll("+", "%20");
    return start + (name && `${name}:`) + code;
  }

  forgetLink() {
    if (this.sharedCode === undefined) return;
    history.replaceState(history.state, "", withoutReplay(location.href));
  }
}
