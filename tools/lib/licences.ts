// Gathers the licences of all that a built file contains, for the comment at its top.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output } from "./shell.ts";
import { WASM_TARGET } from "./toolchain.ts";
import { cratesIn } from "./wasm.ts";

/** A package or a crate, and where its files are. */
interface Part {
  name: string;
  folder: string;
}

/** The packages that these files of a bundle belong to. */
function packagesOf(inputs: string[]): Part[] {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].map((folder) => ({
    name: folder.replace(/.*node_modules\//, ""),
    folder,
  }));
}

/** The crates that are linked into a package's wasm. Macros are not. */
function cratesOf(name: string): Part[] {
  const tree = `--package ${name} --target ${WASM_TARGET}`;
  const linked =
    output(`cargo tree --locked ${tree} --edges normal,no-proc-macro --prefix none`) ?? "";
  const { packages } = JSON.parse(
    output(`cargo metadata --locked --format-version 1 --filter-platform ${WASM_TARGET}`) ?? "{}",
  ) as {
    packages: { name: string; version: string; source: string | null; manifest_path: string }[];
  };
  const lines = linked.split("\n").map((line) => line.split(" ").slice(0, 2).join(" "));
  return packages
    .filter((crate) => crate.source && lines.includes(`${crate.name} v${crate.version}`))
    .map((crate) => ({ name: crate.name, folder: dirname(crate.manifest_path) }));
}

const COPYRIGHT = /^[ \t]*(?:Copyright (?!notice|holder)|\(c\) \d|©).*$/gim;
const TITLE =
  /^\W*(?:The )?(?:MIT|ISC|BSD[ \w-]*) Licen[cs]e\W*(?:\(MIT\)|\(ISC\))?\W*$|^All rights reserved\.$/gim;

/** Where there is a choice, it is the MIT licence, which is the shortest. */
function licenceOf({ name, folder }: Part): string {
  // Some keep a folder of them.
  const files = readdirSync(folder)
    .filter((entry) => /^licen[cs]e/i.test(entry))
    .flatMap((entry) =>
      statSync(join(folder, entry)).isDirectory()
        ? readdirSync(join(folder, entry)).map((file) => join(entry, file))
        : entry,
    );
  const file = files.find((each) => /mit/i.test(each)) ?? files[0];
  if (file) return readFileSync(join(folder, file), "utf8");
  const manifests = ["package.json", "Cargo.toml"]
    .map((each) => join(folder, each))
    .filter(existsSync);
  const isMit = manifests.some((path) =>
    /license"?\s*[:=]\s*"MIT\b/.test(readFileSync(path, "utf8")),
  );
  if (!isMit) fail(`${name} has no licence file, so its terms cannot be passed on.`);
  return readFileSync("LICENSE", "utf8").replace(COPYRIGHT, `Copyright the authors of ${name}`);
}

/** Each text once, under the copyright lines of all that have it. */
function licenceComment(parts: Part[], hasRust: boolean): string {
  const own = readFileSync("LICENSE", "utf8");
  const texts = [["Tanchi", own], ...parts.map((part) => [part.name, licenceOf(part)])];
  if (hasRust)
    texts.push([
      "Rust's standard library",
      own.replace(COPYRIGHT, "Copyright (c) The Rust Project Contributors"),
    ]);
  const groups = new Map<string, { terms: string; holders: Map<string, Set<string>> }>();
  for (const [name = "", text = ""] of texts) {
    const terms = text.replace(COPYRIGHT, "").replace(TITLE, "").replace(/\s+/g, " ").trim();
    const key = terms.toLowerCase().replace(/[^a-z]/g, "");
    const group = groups.get(key) ?? { terms, holders: new Map() };
    const holder = (text.match(COPYRIGHT) ?? []).map((line) => line.trim()).join("; ");
    groups.set(key, group);
    group.holders.set(holder, (group.holders.get(holder) ?? new Set()).add(name));
  }
  const sections = [...groups.values()].map(({ terms, holders }) => {
    const lines = [...holders].map(([holder, names]) =>
      [[...names].join(", "), holder].filter(Boolean).join(": "),
    );
    return `${lines.join("\n")}\n${terms}`;
  });
  const ascii = sections.join("\n\n").replaceAll("©", "(c)").replace(/[“”]/g, '"').normalize("NFD");
  return `/*!\n${ascii.replace(/[^\n -~]/g, "").replaceAll("*/", "* /")}\n*/`;
}

const crates = new Map<string, Part[]>();

/** The licences of all that is in a bundle of these files, as a comment. */
export function licencesOf(inputs: string[]): string {
  const wasms = cratesIn(inputs);
  for (const name of wasms) crates.set(name, crates.get(name) ?? cratesOf(name));
  const linked = wasms.flatMap((name) => crates.get(name) ?? []);
  return licenceComment([...packagesOf(inputs), ...linked], wasms.length > 0);
}
