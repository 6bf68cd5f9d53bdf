// Runs one of tools/tasks. This is the only file that must work before any package is
// installed, which is why it is not TypeScript.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const oldest = JSON.parse(readFileSync("package.json", "utf8")).engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(`Tanchi needs Node.js ${oldest} or later; this is ${process.version}.`);
  process.exit(1);
}

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isInstalling = process.env.npm_lifecycle_event === "prepare" && changedAt("node_modules/tsx");
if (
  !isInstalling &&
  changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")
) {
  console.log("\n▸ Installing npm packages");
  const install = spawnSync("npm ci --include=dev --ignore-scripts --no-dry-run", {
    stdio: "inherit",
    shell: true,
  });
  if (install.status !== 0) process.exit(1);
}

const [task] = process.argv.splice(2, 1);
const { register } = await import("tsx/esm/api");
register();
await import(`./tasks/${task}.ts`);
