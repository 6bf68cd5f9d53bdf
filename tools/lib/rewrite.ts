// What rewriting a bundle needs: its syntax tree, and edits to its text by their places in that.
import { type Program, parse, type Token } from "acorn";
import MagicString from "magic-string";

export interface Source {
  tree: Program;
  text: MagicString;
  tokens: Token[];
}

/** `edit` returns the declarations that its edits need, which are put first. */
export function rewrite(code: string, edit: (source: Source) => string): string {
  const [text, tokens] = [new MagicString(code), [] as Token[]];
  const ends: number[] = [];
  const tree = parse(code, {
    ecmaVersion: "latest",
    sourceType: "module",
    onToken: tokens,
    onInsertedSemicolon: (place) => ends.push(place),
  });
  const declarations = edit({ tree, text, tokens });
  // A statement that now begins with a bracket would otherwise go on from the one before.
  for (const place of ends) text.appendLeft(place, ";");
  return `${declarations}\n${text}`;
}
