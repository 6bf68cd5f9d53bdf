// Games that somebody else steers, or has steered: watching them, racing them and sharing them.

import { watch } from "../../core/actions/codes.ts";
import { playFixed } from "../../core/actions/games.ts";
import { addFeature } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { againButton } from "../../core/views/result.ts";
import { button } from "../../ui/index.ts";
import { replyOf } from "./captions.ts";
import { autopilotBar, raceButton, replayBar } from "./controls.ts";
import { invitation } from "./invitation.ts";
import styles from "./replays.css";
import { shareScreen } from "./share-screen.ts";
import { shares } from "./sharing.ts";
import { wordsFor } from "./words.ts";

addFeature({
  styles: [styles],
  screens: { share: { title: ({ texts }) => texts.share, content: shareScreen, width: 36 } },

  card: ({ source }) =>
    source.kind === "replay" && source.isInviting
      ? { name: "invitation", isMenu: true, content: invitation }
      : undefined,

  controls: (view, status) =>
    status.role !== "own" && (status.role === "replay" ? replayBar : autopilotBar)(view, status),

  resultButtons(view, result) {
    const { model } = view;
    const [words, { code, role }] = [wordsFor(model), result];
    const first =
      role === "replay" && model.embedding.challenge
        ? button(words.take, toBoard(view, playFixed), { look: "primary" })
        : role === "replay" && raceButton(view, result, "primary");
    const share = code && replyOf(model, code) ? words.reply : model.texts.share;
    return [
      first || againButton(view, result),
      code && button(words.replay, toBoard(view, watch, code), { icon: "film", look: "stacked" }),
      code && button(share, shares(view, code), { icon: "share", look: "stacked" }),
    ];
  },
});
