import { serve, siteIn } from "../lib/serve.ts";
import { buildSite } from "../lib/site.ts";

await buildSite();
await serve(siteIn("dist"));
