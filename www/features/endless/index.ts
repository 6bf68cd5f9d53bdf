// Endless: an open field, any angle, a boost and a crowd of rivals.

import { addFeature } from "../../core/model/index.ts";
import { controls } from "./controls.ts";
import styles from "./endless.css";
import { endlessFamily } from "./family.ts";
import { soundsOf } from "./sounds.ts";
import { followSteering } from "./steering.ts";

addFeature(
  {
    styles: [styles],
    families: { endless: endlessFamily },
    controls,
    cues: soundsOf,
    presented: followSteering,
  },
  "endless",
);
