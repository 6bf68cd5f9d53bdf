// The entry of dist/engine.js. The type checker holds www/public/engine.d.ts to the binding here.
import type * as Published from "../public/engine";
import { Game } from "./generated/tanchi.js";
import { loadEngine } from "./load.ts";

export { Game };
export default loadEngine satisfies typeof Published.default;

/** Methods as plain functions, whose parameters the checker compares strictly. */
type Strictly<Members> = {
  [Name in keyof Members]: Members[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Result
    : Members[Name];
};

type Holds<Whole, _Part extends Whole> = true;
type Names<Members> = keyof Members & string;

export type Checks = [
  // The binding keeps every promise of the published class.
  Holds<Strictly<Published.Game>, Game>,
  Holds<Strictly<typeof Published.Game>, typeof Game>,
  Holds<ConstructorParameters<typeof Game>, ConstructorParameters<typeof Published.Game>>,
  // It offers nothing else, which a program could come to rely on.
  Holds<Names<Published.Game>, Names<Game>>,
  Holds<Names<typeof Published.Game>, Names<typeof Game>>,
];
