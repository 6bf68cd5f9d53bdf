// Endless: an open field, any angle, a boost and a crowd of rivals.

import { addFeature } from "../../core/model/index.ts";
import controlStyles from "./controls.css";
import { controls } from "./controls.ts";
import { endlessFamily } from "./family.ts";
import layout from "./layout.css";
import overlay from "./overlay.css";
import { soundsOf } from "./sounds.ts";
import { followSteering } from "./steering.ts";

addFeature(
  {
    styles: [layout, overlay, controlStyles],
    families: { endless: endlessFamily },
    controls,
    cues: soundsOf,
    presented: followSteering,
  },
  "endless",
);
