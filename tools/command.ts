#!/usr/bin/env node
// `npx tanchi`: serves the folder that this is bundled into. Includes sirv, (c) Luke Edwards, MIT.
import { fileURLToPath } from "node:url";
import { filesIn, serve } from "./lib/serve.ts";

if (process.argv.length > 2)
  console.log("Usage: [PORT=8080] tanchi\nServes the game on 127.0.0.1.");
else await serve(filesIn(fileURLToPath(new URL(".", import.meta.url))));
