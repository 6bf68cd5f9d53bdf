// The package's command as a user runs it, for the tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** Resolves once it has printed its address. */
export async function startServer(
  flags: string[] = [],
  { port = 0, command = "dist/serve.mjs" } = {},
) {
  const child = spawn(process.execPath, [command, ...flags], {
    env: { ...process.env, PORT: `${port}` },
  });
  const exit = once(child, "close").then(([status]) => status);
  const server = {
    child,
    exit,
    url: "",
    printed: "",
    stop(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return exit;
    },
  };
  server.url = await new Promise<string>((resolve, reject) => {
    const note = (text: Buffer) => {
      server.printed += text;
      const [, url] = /at (http:\S+)\/ /.exec(server.printed) ?? [];
      if (url) resolve(url);
    };
    child.stdout.on("data", note);
    child.stderr.on("data", note);
    exit.then((status) => reject(new Error(`${status}: ${server.printed}`)));
  });
  return server;
}

/** For a program that cannot pick its own. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Resolves to the first answer that is something. */
export async function until<Answer>(
  ask: () => Answer | Promise<Answer>,
  what = `${ask}`,
  patienceMs = 60_000,
) {
  for (const start = performance.now(); performance.now() - start < patienceMs; ) {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`It never came to pass: ${what}`);
}
