import { addFirstFeature } from "../../core/model/index.ts";
import { resultButtons } from "./result-buttons.ts";

addFirstFeature({ resultButtons: (view, result) => resultButtons(view, result) });
