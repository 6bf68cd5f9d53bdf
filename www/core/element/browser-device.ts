import { copyText } from "../../ui/copy.ts";
import { download } from "../../ui/download.ts";
import type { Sound } from "../audio/sound.ts";
import type { Device } from "../model/index.ts";
import { isTouchDevice, prefersReducedMotion, systemTheme } from "./preferences.ts";

interface Keyboard {
  getLayoutMap(): Promise<Map<string, string>>;
}

/** An iPad calls itself a Mac, which has no touch screen. */
const isAppleTouch = () =>
  /iP(hone|ad)|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

function isUtf8(bytes: ArrayBuffer): boolean {
  try {
    // As a stream, since a file that is cut short may end within a character.
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** Features that some browsers lack, and others refuse. One that fails is not offered again. */
export class BrowserDevice implements Device {
  canVibrate = !!navigator.vibrate && navigator.maxTouchPoints > 0;
  canFillScreen: boolean;
  readonly isHomeScreenApp = !!(navigator as { standalone?: boolean }).standalone;
  readonly #host: HTMLElement;
  readonly #sound: Sound;
  #layout: Map<string, string> | undefined;

  constructor(host: HTMLElement, sound: Sound) {
    this.#host = host;
    this.#sound = sound;
    // There a swipe down leaves full screen.
    this.canFillScreen =
      !!(document.fullscreenEnabled && host.requestFullscreen) && !isAppleTouch();
  }

  get isTouch() {
    return isTouchDevice();
  }

  get canShare() {
    return !!navigator.share;
  }

  get theme() {
    return systemTheme();
  }

  get prefersReducedMotion() {
    return prefersReducedMotion();
  }

  get hasSound() {
    return this.#sound.isAvailable;
  }

  get isFullScreen() {
    return this.canFillScreen && this.#host.matches(":fullscreen");
  }

  get ownsScreen() {
    const isWholePage =
      top === self &&
      document.documentElement.scrollHeight <= innerHeight + 1 &&
      this.#host.offsetHeight >= innerHeight - 1;
    return isWholePage || this.isFullScreen;
  }

  /** Only Chromium tells, and not within a frame. */
  async readKeyboardLayout() {
    const { keyboard } = navigator as { keyboard?: Keyboard };
    this.#layout = await keyboard?.getLayoutMap().catch(() => undefined);
  }

  typedBy(code: string) {
    return this.#layout?.get(code);
  }

  vibrate(pattern: number[]) {
    try {
      if (this.canVibrate) navigator.vibrate(pattern);
    } catch {
      this.canVibrate = false;
    }
  }

  async toggleFullScreen() {
    try {
      await (this.isFullScreen ? document.exitFullscreen() : this.#host.requestFullscreen());
    } catch {
      this.canFillScreen = false;
    }
  }

  async share(data: ShareData, picture?: File) {
    try {
      const whole = { ...data, files: picture ? [picture] : [] };
      await navigator.share(picture && navigator.canShare?.(whole) ? whole : data);
      return true;
    } catch (error) {
      return (error as Error).name === "AbortError";
    }
  }

  copy(text: string) {
    return copyText(text, this.#host.shadowRoot?.querySelector("textarea") ?? null);
  }

  readonly download = download;

  /** Unlike `file.text()`, this follows a UTF-16 byte-order mark too. */
  async textOf(file: File) {
    const text = await new Promise<string>((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(`${reader.result}`);
      reader.readAsText(file);
    });
    return text.includes("\ufffd") && !isUtf8(await file.arrayBuffer()) ? undefined : text;
  }
}
