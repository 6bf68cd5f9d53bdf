// The sounds that a first classic game can do without: cues, the buzzer and the music.
import { addFeature } from "../../core/model/index.ts";
import { beepsOf } from "./buzzer.ts";
import { cuesOf } from "./heard.ts";
import { tuneOf } from "./music.ts";

addFeature({
  cues: cuesOf,
  voice: ({ settings }, effect) => (settings.get("look") === "lcd" ? beepsOf(effect) : undefined),
  tune: tuneOf,
});
