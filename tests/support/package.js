import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Packs the package, and installs it in a new folder outside the checkout. */
export function installPackage() {
  const cwd = mkdtempSync(join(tmpdir(), "tanchi-"));
  const run = (command) => execSync(command, { cwd, encoding: "utf8" });
  const parts = ["deploy", "dist", "docs", "examples", "package.json"];
  // From a copy without scripts, so that packing does not rebuild dist/ under the other tests.
  run(`cp -R ${parts.map((part) => `"${resolve(part)}"`).join(" ")} .`);
  run(`npm pkg delete scripts && npm pack --silent && rm -R ${parts.join(" ")}`);
  run("npm init --yes && npm install --offline ./tanchi-*.tgz");
  return { cwd, run, remove: () => rmSync(cwd, { recursive: true }) };
}
