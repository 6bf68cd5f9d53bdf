// The few controls that lie on the field. steering.ts works the joystick and Boost.

import type { View } from "../../core/model/index.ts";
import { fullScreenButton, mainButton } from "../../core/views/controls.ts";
import type { Status } from "../../engine/index.ts";
import { html, icon } from "../../ui/index.ts";

export function controls(view: View, { endless, canBoost }: Status) {
  const { texts, device, hasPad, isSteering } = view.model;
  if (!endless) return undefined;
  const boost = html`<button class="dash" part="button" tabindex="-1" aria-disabled=${!canBoost}>${icon("boost")}<span>${texts.boost}</span></button>`;
  return html`<div class="controls in-field" part="controls">
    ${mainButton(view, "tool")}
    ${device.canFillScreen && !isSteering && !(hasPad && device.ownsScreen) ? fullScreenButton(view) : ""}
    ${hasPad ? boost : ""}
    <div class="joystick"><i></i></div>
  </div>`;
}
