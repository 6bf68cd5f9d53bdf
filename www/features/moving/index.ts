// Moving to another device, by one link or QR code.
import { addLastFeature } from "../../core/model/index.ts";
import { opens } from "../../core/views/panels.ts";
import { button } from "../../ui/index.ts";
import { arrivalScreen } from "./arrival-screen.ts";
import { type Arrival, forgetMove, offerMove } from "./arriving.ts";
import styles from "./moving.css";
import { qrPicture } from "./qr-picture.ts";
import { sendScreen } from "./send-screen.ts";
import type { Sending } from "./sending.ts";
import { wordsFor } from "./words.ts";

declare module "../../core/model/screens.ts" {
  interface Screens {
    moving: Sending;
    arrival: Arrival;
  }
}

addLastFeature({
  styles: [styles],
  screens: {
    moving: {
      title: (model) => wordsFor(model).title,
      content: sendScreen,
      parent: () => "settings",
    },
    arrival: {
      title: (model) => wordsFor(model).arrival,
      content: arrivalScreen,
      closed: forgetMove,
    },
  },
  offerMove,
  qrCode: qrPicture,
  dataButtons(view) {
    const { title, paste } = wordsFor(view.model);
    return [button(title, opens(view, "moving")), button(paste, opens(view, "arrival"))];
  },
});
