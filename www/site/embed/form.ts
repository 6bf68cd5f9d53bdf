import { applicableOptions, takes } from "../../engine/index.ts";
import type { Mode } from "../../public/engine";
import { type Language, TEXTS } from "../../text/index.ts";
import { Drawing } from "./drawing.ts";
import type { Attributes } from "./snippets.ts";
import { EMBED_TEXTS } from "./texts.ts";

export const GAME_PAGE = new URL(location.protocol === "file:" ? "index.html" : "./", location.href)
  .href;
export const IS_LOCAL = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** What the blogger has chosen so far. */
export class Form {
  mode: Mode = "classic";
  level = "";
  cols = 16;
  rows = 16;
  foods = 1;
  wrap = false;
  theme = "auto";
  look = "";
  lang = "";
  muted = false;
  hasMap = false;
  readonly drawing = new Drawing();
  /** Text typed for the map, for as long as the engine refuses it. */
  badMap: string | undefined;
  tool: "rock" | "snake" = "rock";
  script = IS_LOCAL ? "/tanchi.js" : new URL("tanchi.js", GAME_PAGE).href;
  copied: [way: string, note: string] | undefined;

  constructor(
    readonly language: Language,
    readonly onChange: () => void,
  ) {
    this.drawing.load({});
  }

  get texts() {
    return { game: TEXTS[this.language], ...EMBED_TEXTS[this.language] };
  }

  change(values: Partial<Form> = {}): void {
    Object.assign(this, { copied: undefined }, values);
    if (values.cols || values.rows) {
      this.drawing.resize(this.cols, this.rows);
      this.badMap = undefined;
    }
    this.onChange();
  }

  /** Only those that differ from what the element does anyway. */
  get attributes(): Attributes {
    const board = {
      cols: this.cols === 16 ? undefined : this.cols,
      rows: this.rows === 16 ? undefined : this.rows,
      foods: this.foods === 1 ? undefined : this.foods,
      wrap: this.wrap || undefined,
    };
    const options = applicableOptions({
      mode: this.mode,
      level: Number(this.level) || undefined,
      ...(takes(this.mode, "map") && board),
      // Ending in a slash, a link keeps its last cells where a chat would drop a full stop.
      map:
        this.hasMap && takes(this.mode, "map")
          ? (this.badMap ?? this.drawing.text("/"))
          : undefined,
    });
    const { look, lang, muted } = this;
    const all = { ...options, theme: this.theme !== "auto" && this.theme, look, lang, muted };
    return Object.entries(all).flatMap(
      ([name, value]): Attributes => (value ? [[name, value === true || `${value}`]] : []),
    );
  }
}
