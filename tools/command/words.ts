// The file and the options that follow a task on the command line.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";

export function readWords(words: string[], names: string[], usage: string) {
  const kinds = names.map((name) => [name, { type: name === "wrap" ? "boolean" : "string" }]);
  const unknown = words.find((word) => {
    const name = /^--([^=]+)/.exec(word)?.[1];
    return name && !names.includes(name);
  });
  if (unknown) throw new Error(`${unknown} is no option. There are: --${names.join(" --")}`);
  const { values, positionals } = parseArgs({
    args: words,
    options: Object.fromEntries(kinds),
    allowPositionals: true,
  });
  const typed = Object.entries(values).map(([name, value]) => {
    if (typeof value !== "string" || name === "page" || name === "map") return [name, value];
    const word = value.toLowerCase();
    if (name === "twists") return [name, word.split(/[\s,\uff0c]+/).filter(Boolean)];
    return [name, /^\d+$/.test(word) ? Number(word) : word];
  });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new Error(`Name one file.\n${usage}`);
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  return { file, values: Object.fromEntries(typed) as Record<string, unknown> };
}
