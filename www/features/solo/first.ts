// The modes for one snake. The other families are this one, with changes.

import { addFirstFeature } from "../../core/model/index.ts";
import { factsOf, MODES } from "../../engine/index.ts";
import { soloFamily } from "./family.ts";

addFirstFeature({
  families: Object.fromEntries(
    MODES.filter((mode) => factsOf(mode).family === "solo").map((mode) => [mode, soloFamily]),
  ),
});
