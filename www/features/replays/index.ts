// Games that somebody else steers, or has steered: watching them, racing them and sharing them.

import { playFixed } from "../../core/actions/games.ts";
import { addFeature } from "../../core/model/index.ts";
import { toBoard } from "../../core/views/panels.ts";
import { button } from "../../ui/index.ts";
import { replyOf } from "./captions.ts";
import { autopilotBar, raceButton, replayBar } from "./controls.ts";
import { invitation } from "./invitation.ts";
import styles from "./replays.css";
import { resultButtons } from "./result-buttons.ts";
import { shareScreen } from "./share-screen.ts";
import { share } from "./sharing.ts";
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

  share,

  resultButtons(view, result) {
    const { model } = view;
    const [words, { code, role }] = [wordsFor(model), result];
    const first =
      role === "replay" && model.embedding.challenge
        ? button(words.take, toBoard(view, playFixed), { look: "primary" })
        : role === "replay" && raceButton(view, result, "primary");
    return resultButtons(
      view,
      result,
      first,
      code && replyOf(model, code) ? words.reply : undefined,
    );
  },
});
