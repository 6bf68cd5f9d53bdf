import type { ReadonlyModel, View } from "../../core/model/index.ts";
import { button, html } from "../../ui/index.ts";
import { LONGEST_IN_QR } from "../../ui/qr.ts";
import { bottom, linkField, summary, waiting } from "./parts.ts";
import { qrPicture } from "./qr-picture.ts";
import { copyLink, type Offer, offersOf, type Sending } from "./sending.ts";
import { wordsFor } from "./words.ts";

function qrCode(model: ReadonlyModel, { link, leftOut }: Offer, wholeLink: string) {
  const words = wordsFor(model);
  // A post's own address can be that long.
  if (link.length > LONGEST_IN_QR) return "";
  return html`${qrPicture(link, words.qr)}
    ${link === wholeLink ? "" : html`<p><b>${words.qrLacks(leftOut)}</b></p>`}`;
}

export function sendScreen(view: View, screen: Sending) {
  const { model } = view;
  const [words, offers] = [wordsFor(model), offersOf(model)];
  if (!offers) return waiting(model);
  const { link, held } = offers.forChat;
  const copy = () => copyLink(view, "moving", link);
  const share = async () => (await model.device.share({ url: link })) || copy();
  return html`<div class="body moving">
      <p>${words.howTo}</p>
      ${qrCode(model, offers.forQr, link)}
      ${summary(model, held)}
      ${linkField(model, offers.forChat)}
    </div>
    ${bottom(model, screen, [
      model.device.canShare ? button(model.texts.share, share) : "",
      button(words.copy, copy, { look: "primary" }),
    ])}`;
}
