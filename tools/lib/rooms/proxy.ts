// A bad line on loopback, which the kernel cannot be asked for everywhere.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** A round trip takes `roundTripMs`, give or take `jitterMs`. Bytes keep their order, as in TCP. */
export async function startProxy(url: string, { roundTripMs = 0, jitterMs = 0 } = {}) {
  const sockets = new Set<Socket>();
  /** What was under way during a cut never arrives, and its two ends are not told. */
  const severed = new WeakSet();
  let [stalledUntil, isCut] = [0, false];

  function carry(from: Socket, to: Socket) {
    let last = Promise.resolve();
    const later = (act: () => unknown) => {
      const due = performance.now() + (roundTripMs + jitterMs * (2 * Math.random() - 1)) / 2;
      last = last.then(async () => {
        const left = () => Math.max(due, stalledUntil) - performance.now();
        while (left() > 0) await sleep(left());
        if (!severed.has(from)) act();
      });
    };
    sockets.add(from.setNoDelay());
    if (isCut) severed.add(from);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end())).on("error", () => {});
  }

  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    carry(near, far);
    carry(far, near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    serverUrl: url,
    stall(ms: number) {
      stalledUntil = performance.now() + ms;
    },
    cut() {
      isCut = true;
      for (const socket of sockets) severed.add(socket);
    },
    mend() {
      isCut = false;
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
