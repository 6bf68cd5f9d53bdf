import { isOwnPage } from "../../lib/own-page.ts";
import { slotOf } from "../../storage/profile.ts";
import { publicAddress, readAddress, withoutReplay } from "../address/address.ts";
import { readOptionWords, readRequest, readShareAddress } from "../address/attributes.ts";
import { escaped, signed } from "../address/link-writer.ts";
import { MOVE } from "../address/moving-link.ts";
import type { Page } from "../model/index.ts";
import { pageLanguage } from "./page-language.ts";
import { isAddressee, nameInPost } from "./shared-links.ts";

/** The elements in which Tanchi's own maker and Embed screen try a game out, with its title. */
export const trials = new WeakMap<Element, string>();

/** The document around an element. */
export class HostPage implements Page {
  readonly isOwn = isOwnPage();
  readonly isTop = top === self;
  readonly #host: HTMLElement;
  #identity: string | number | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  get request() {
    return readRequest(this.#host);
  }

  get isTrial() {
    return trials.has(this.#host);
  }

  get trialTitle() {
    return trials.get(this.#host) ?? "";
  }

  get language() {
    return pageLanguage(this.#host);
  }

  /** The element is known by where it first stood, so that moving it does not lose its game. */
  get saveSlot() {
    const host = this.#host;
    const siblings = (host.getRootNode() as ParentNode).querySelectorAll(host.localName);
    if (host.isConnected) this.#identity ??= host.id || [...siblings].indexOf(host);
    return slotOf(location, this.#identity, readOptionWords(host));
  }

  /** The code in the address of a post, if it is for this element. */
  get sharedCode(): string | undefined {
    const { postReplay, postGame } = readAddress(location.href);
    return postReplay !== undefined && isAddressee(this.#host, postGame) ? postReplay : undefined;
  }

  /** A post's games share their storage, so the first that shows takes it. */
  get hasMovingLink() {
    return MOVE.test(location.href) && isAddressee(this.#host, undefined);
  }

  get address() {
    return location.href;
  }

  get canonical() {
    return document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href.replace(/#.*/, "");
  }

  replaceAddress(address: string) {
    history.replaceState(history.state, "", address);
  }

  /** A trial's own page is no place to send anyone, but has the game's page beside it. */
  get gamePage(): URL | false | undefined {
    return readShareAddress(this.#host) || (this.isTrial && new URL("./", location.href));
  }

  typed(attribute: string) {
    return this.#host.getAttribute(attribute) ?? "";
  }

  linkTo(code: string, sender: string) {
    const replay = `replay=${signed(code, escaped(sender))}`;
    const page = this.gamePage;
    if (page) return `${page.href.replace(/#.*/, "")}#${replay}`;
    const post = withoutReplay(location.href);
    // A site that routes by its fragment needs that to find the post.
    const route = /#[!/].*/.exec(post)?.[0];
    const start = route ? route + (route.includes("?") ? "&" : "?") : "#";
    const game = nameInPost(this.#host);
    return `${publicAddress(post, this.canonical)}${start}${game && `tanchi-game=${escaped(game)}&`}tanchi-${replay}`;
  }

  reload() {
    location.reload();
  }

  forgetLink() {
    if (this.sharedCode === undefined) return;
    history.replaceState(history.state, "", withoutReplay(location.href));
  }
}
