import type { Actions } from "../app/actions.ts";
import type { ReadonlyModel } from "../app/model.ts";

/** All that a view is given. It reads the model, and its controls call actions. */
export interface View {
  readonly model: ReadonlyModel;
  readonly actions: Actions;
  readonly focusBoard: () => void;
}
