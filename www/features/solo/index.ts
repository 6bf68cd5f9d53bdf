// The modes for one snake. The other families are this one, with changes.

import { addFeature } from "../../core/model/index.ts";
import { factsOf, MODES } from "../../engine/index.ts";
import { soloFamily } from "./family.ts";

addFeature({
  families: Object.fromEntries(
    MODES.filter((mode) => factsOf(mode).family === "solo").map((mode) => [mode, soloFamily]),
  ),
});
