// Redis and nginx, each on ports and in a folder of its own.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, until } from "../../tools/lib/rooms/server.ts";

async function start(program, words, port) {
  const child = spawn(program, words, { stdio: ["ignore", "ignore", "inherit"] });
  const exit = once(child, "exit");
  const listens = () => {
    const probe = connect(port, "127.0.0.1");
    return once(probe, "connect").then(
      () => probe.destroy(),
      () => false,
    );
  };
  await until(listens, `${program} listens`);
  return { child, stop: () => child.kill() && exit };
}

export async function startRedis(port) {
  const words = ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""];
  return { ...(await start("redis-server", words, port)), url: `redis://127.0.0.1:${port}` };
}

/** With the shipped configuration, changed only where its first lines say. */
export async function startNginx(ports) {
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
    stop: () => stop().then(() => rmSync(folder, { recursive: true })),
  };
}
