import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder, also under /a/b/, together with pages that a test adds. */
export async function serveSite(folder = "dist", setHeaders = undefined) {
  const files = sirv(folder, { dev: true, setHeaders });
  const pages = new Map();
  const server = createServer((request, response) => {
    const page = pages.get(request.url.replace(/\?.*/, ""));
    if (page) {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers });
      response.end(page.body);
    } else {
      request.url = request.url.replace(/^\/a\/b\//, "/");
      files(request, response);
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    url,
    add(body, headers = {}, path = `/post-${pages.size}.html`) {
      pages.set(path, { body, headers });
      return url + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const TAG = "<tanchi-snake seed=3></tanchi-snake>";

/** Its snake runs on for as long as a test takes. */
export const WRAPPING_TAG = "<tanchi-snake wrap></tanchi-snake>";

/** A blog post that is long enough to scroll. */
export const post = (content, head = "") => `<!doctype html><html lang="en"><head>
  <meta name="viewport" content="width=device-width"><title>A post</title>
  <link rel="icon" href="data:,"><script src="/tanchi.js" defer></script>${head}</head>
  <body>${content}<textarea aria-label="Comment"></textarea><div style="height:4000px"></div></body></html>`;

/** The same with the lite script. */
export const litePost = (content, script = "/tanchi-lite.js") =>
  post(content).replace("/tanchi.js", script);
