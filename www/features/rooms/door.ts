// The way to a room from the Battle door. It is in that door's part, and fetches the rest when pressed.
import { openScreen, whenLoaded } from "../../core/actions/screens.ts";
import { ask, type View } from "../../core/model/index.ts";
import { translated } from "../../core/text/index.ts";
import type { Options } from "../../engine/index.ts";
import { html, icon } from "../../ui/index.ts";

declare module "../../core/model/features.ts" {
  interface Hooks {
    makeRoom(view: View, chosen: Options): void;
  }
}

const wordsFor = translated({
  en: { name: "Play with friends", line: "Send a link, and use your own phones" },
  zh: () => ({ name: "好友联机", line: "发个链接，各用各的手机一起玩" }),
});

/** `note` says why the last press made no room. A post that names no server has none to offer. */
export function friendsButton(view: View, chosen: Options, note?: string) {
  const { model, run } = view;
  const { name, line } = wordsFor(model);
  if (!model.page.isOwn && !model.page.typed("server")) return "";
  const make = () =>
    run((own) =>
      whenLoaded(own, "room", () => {
        openScreen(own, "battle");
        ask("makeRoom", view, chosen);
      }),
    );
  return html`<button class="with-friends" part="button" @click=${make}>
      ${icon("people")}<span><b>${name}</b><small>${line}</small></span>
    </button>
    <p class="no-room" role="status">${note}</p>`;
}
