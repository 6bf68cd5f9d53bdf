// Redis and nginx, each on ports and in a folder of its own.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output } from "../shell.ts";
import { freePort, until } from "./server.ts";

export const lackingProgram = () =>
  ["nginx", "redis-server", "openssl"].find((name) => !output(`command -v ${name}`));

async function start(program: string, words: string[], port: number) {
  const child = spawn(program, words, { stdio: ["ignore", "ignore", "inherit"] });
  const exit = once(child, "exit");
  const listens = () => {
    const probe = connect(port, "127.0.0.1");
    return once(probe, "connect").then(
      () => probe.destroy(),
      () => false,
    );
  };
  const stop = async () => child.kill() && exit;
  await until(listens, `${program} listens`);
  return { child, stop };
}

export async function startRedis(port: number) {
  const words = ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""];
  return { ...(await start("redis-server", words, port)), url: `redis://127.0.0.1:${port}` };
}

/** With the shipped configuration, changed only where its first lines say. */
export async function startNginx(ports: number[]) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "tanchi-nginx-")), await freePort()];
  execSync(
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1",
    { cwd: folder, stdio: "ignore" },
  );
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace(/:808([12])/g, (_, number) => `:${ports[number - 1]}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("listen 80", `listen 127.0.0.1:${await freePort()}`)
    .replaceAll("/etc/ssl/tanchi", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const whole = `daemon off; worker_processes 2; pid ${folder}/pid; events {} http { ${temporary.join(" ")}\n${site} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const { stop } = await start("nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], port);
  return {
    url: `https://127.0.0.1:${port}`,
    ca: readFileSync(join(folder, "fullchain.pem")),
    stop: () => stop().then(() => rm(folder, { recursive: true })),
  };
}
