// What a server says of itself over plain HTTP, to a proxy and to a page.
import type { RequestListener } from "node:http";
import type { Flags } from "./flags.ts";
import type { Logs } from "./redis.ts";
import { isAllowed } from "./visitors.ts";

/** Answers `/health` and `/rooms`, and leaves any other request to the site. */
export function withStatus(site: RequestListener, flags: Flags, logs?: Logs): RequestListener {
  return (request, response) => {
    const [path, { origin, host }] = [request.url?.replace(/\?.*/, ""), request.headers];
    const answer = (status: number, body: object) =>
      response
        .writeHead(status, {
          "Content-Type": "application/json",
          "Cache-Control": "no-store",
          "Access-Control-Allow-Origin": "*",
        })
        .end(JSON.stringify(body));
    const isHealthy = logs?.isReady() ?? true;
    if (path === "/health") answer(isHealthy ? 200 : 503, { isHealthy });
    // A page cannot see why a WebSocket was refused, so it asks here. The site's own sends no origin.
    else if (path === "/rooms")
      answer(200, { isAllowed: !origin || isAllowed(origin, host, flags) });
    else site(request, response);
  };
}
