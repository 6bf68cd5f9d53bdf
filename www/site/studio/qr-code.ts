import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { encode } from "uqr";

/** A code for more has modules too fine for a phone to read off a screen. */
export const LONGEST_IN_QR = 1200;
const MODULE_PIXELS = 8;
const QUIET_MODULES = 4;

/** A PNG, because WeChat reads a code only from a picture that can be pressed or saved. */
function paint(text: string): { address: string; modules: number } {
  const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: QUIET_MODULES });
  const side = size * MODULE_PIXELS;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(MODULE_PIXELS, MODULE_PIXELS);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, size, size);
  context.fillStyle = "#000";
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) if (isDark) context.fillRect(x, y, 1, 1);
  }
  return { address: canvas.toDataURL(), modules: size };
}

export const qrCode = (text: string, label: string, note: string, save: string) =>
  guard([text, label], () => {
    const { address, modules } = paint(text);
    return html`<div class="qr">
      <img src=${address} alt=${label} width=${Math.max(modules * 3, 168)}>
      <p><small>${note}</small><a href=${address} download="tanchi-qr.png">${save}</a></p>
    </div>`;
  });
