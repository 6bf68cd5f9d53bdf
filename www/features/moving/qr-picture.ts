import { guard } from "lit/directives/guard.js";
import { html } from "../../ui/index.ts";
import { qrModules, qrWidth } from "../../ui/qr.ts";

export const qrPicture = (link: string, label: string) =>
  guard([link, label], () => {
    const rows = qrModules(link);
    const squares = rows.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return html`<svg class="qr-code" role="img" aria-label=${label} viewBox="0 0 ${rows.length} ${rows.length}"
      .style=${`width:${qrWidth(rows.length)}px`}><path d=${squares.join("")} /></svg>`;
  });
