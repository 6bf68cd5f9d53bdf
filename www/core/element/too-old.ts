// Runs before the rest of dist/tanchi.js. In a browser that cannot run that, it defines the element
// as a sentence. It uses nothing newer than custom elements themselves.

const SENTENCES = {
  en: "This browser is too old for this Snake game. It needs Chrome 96, Safari 15.4 or Firefox 113, or later.",
  "zh-Hans":
    "浏览器版本太旧，无法运行贪吃蛇。请使用 Chrome 96、Safari 15.4、Firefox 113 或更新的版本。",
};

// A page's polyfills can supply the first, but not the second.
if (!("hasOwn" in Object && CSS.supports("selector(:focus-visible)"))) {
  class TooOld extends HTMLElement {
    readonly ready = Promise.reject(new Error(SENTENCES.en));

    constructor() {
      super();
      this.ready.catch(() => {});
      const root = this.attachShadow({ mode: "open" });
      for (const [lang, textContent] of Object.entries(SENTENCES)) {
        const line = root.appendChild(
          Object.assign(document.createElement("p"), { lang, textContent }),
        );
        line.style.margin = "1em";
      }
    }
  }
  customElements.define("tanchi-snake", TooOld);
}

export {};
