import { en } from "./en.ts";
import { TEXTS } from "./index.ts";
import { zh } from "./zh.ts";

Object.assign(TEXTS, { en, zh });
