// tanchi.js has only these words until its payload is unpacked, and then runs `both.ts`.
import { enEarly } from "./en-early.ts";
import { TEXTS } from "./index.ts";
import { zhEarly } from "./zh-early.ts";

Object.assign(TEXTS, { en: enEarly, zh: zhEarly });
