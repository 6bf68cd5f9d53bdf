// The Embed screen: a page of its own, so that the game's script carries none of it.

import { readAddress } from "../../element/address.ts";
import { ATTRIBUTES } from "../../element/attribute-names.ts";
import { systemTheme } from "../../element/preferences.ts";
import { loadEngine } from "../../engine/index.ts";
import { Settings } from "../../storage/settings.ts";
import { languageOf } from "../../text/index.ts";
import { rendererFor } from "../../views/renderer.ts";
import { Form } from "./form.ts";
import { embedScreen } from "./view.ts";

const settings = new Settings();
const asked = readAddress(location.href).parameters.get("lang");
const language = languageOf(asked ?? settings.get("lang") ?? navigator.language);
document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";

const screen = document.createElement("main");
document.querySelector(".waiting")?.replaceWith(screen);
const chosenTheme = settings.get("theme");
screen.className = `shell ${chosenTheme === "auto" ? systemTheme() : chosenTheme}`;
const render = rendererFor(screen);
const preview = document.createElement("tanchi-snake");

function show(form: Form): void {
  // Spelled out, so that the preview does not take this browser's own stored choices.
  const wanted = new Map([
    ["wrap", "off"],
    ["theme", "auto"],
    ["lang", language],
    ...form.attributes,
  ]);
  for (const name of ATTRIBUTES) {
    const value = wanted.get(name);
    if (value) preview.setAttribute(name, `${value}`);
    else preview.removeAttribute(name);
  }
  render(embedScreen(form, preview));
}

loadEngine().then(
  () => {
    const form: Form = new Form(language, () => show(form));
    document.title = form.texts.title;
    show(form);
  },
  // The element explains why there is no engine.
  () => screen.append(preview),
);
