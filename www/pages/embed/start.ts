import { PAGE_SETTINGS, type ReadonlyModel } from "../../core/model/index.ts";
import type { Language } from "../../core/text/index.ts";
import { isForScore, OPTION_NAMES } from "../../engine/index.ts";
import { Preview } from "../editor/preview.ts";
import { gameOf, isSame, omit, type Tag, tagOf } from "../editor/tag.ts";
import { Form } from "./form.ts";
import { embedScreen } from "./view.ts";

function choicesIn(model: ReadonlyModel): { game: Tag; settings: Tag } {
  const settings = PAGE_SETTINGS.map((name) => [name, model.settings.get(name)]);
  return { game: tagOf(model.chosen.options), settings: tagOf(Object.fromEntries(settings)) };
}

/** What is chosen in the preview's own menus goes into the form, so that the two cannot disagree. */
function follower(form: Form, preview: Preview) {
  let before: ReturnType<typeof choicesIn> | undefined;
  return (model: ReadonlyModel) => {
    if (!model.status) return;
    const { result } = model;
    if (result?.code && result.role === "own" && isForScore(result)) form.offerRun(result.code);
    const now = choicesIn(model);
    const { game, settings } = before ?? now;
    before = now;
    const changed = PAGE_SETTINGS.filter((name) => now.settings[name] !== settings[name]);
    const isOtherGame = !model.embedding.isFixed && !isSame(now.game, game);
    if (!isOtherGame && !changed.length) return;
    const rules = isOtherGame
      ? { ...omit(form.tag, OPTION_NAMES), ...gameOf(model.chosen.options) }
      : form.tag;
    const looks = Object.fromEntries(changed.map((name) => [name, now.settings[name]]));
    preview.keepThrough(() => form.replace(tagOf({ ...rules, ...looks })));
  };
}

export function startEmbedScreen(language: Language, render: (template: unknown) => void): Form {
  const show = () => {
    if (!form.output) preview.discard();
    render(embedScreen(form, form.output && preview.elementFor(form.output)));
  };
  const form: Form = new Form(language, show);
  const preview: Preview = new Preview(() => follower(form, preview));
  document.title = form.texts.title;
  show();
  return form;
}
