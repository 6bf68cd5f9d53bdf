// Everything that views, input and the element can do.
import type { Summary } from "../engine/index.ts";
import { perform } from "./commands.ts";
import { clearData, exportData, importData, noteData } from "./data.ts";
import * as games from "./games.ts";
import { catchUp, release, send } from "./match.ts";
import { bindKey, changeSetting, openSheet, waitForKey } from "./menus.ts";
import type { Model, Update } from "./model.ts";
import * as page from "./page.ts";
import { rename } from "./records.ts";
import { share } from "./sharing.ts";

export type Actions = ReturnType<typeof bindActions>;

export function bindActions(update: Update, model: Model) {
  const bind =
    <Given extends unknown[]>(action: (model: Model, ...given: Given) => void) =>
    (...given: Given) =>
      update((current) => action(current, ...given));

  return {
    /** For when something that the model reads from its surroundings has changed. */
    refresh: bind(() => {}),

    perform: bind(perform),
    send: bind(send),
    catchUp: bind(catchUp),
    release: bind(release),

    choose: bind(games.choose),
    play: bind(games.play),
    playDefault: bind(games.playDefault),
    resumeSaved: bind(games.resumeSaved),
    leaveToMenu: bind(games.leaveToMenu),
    watchAutopilot: bind(games.watchAutopilot),
    watch: bind(games.watch),
    race: bind(games.race),

    openSheet: bind(openSheet),
    changeSetting: bind(changeSetting),
    waitForKey: bind(waitForKey),
    bindKey: bind(bindKey),
    rename: bind(rename),
    share: (code: string, game: Summary) => share(update, model, code, game),
    toggleFullScreen: () => model.device.toggleFullScreen().then(() => update(() => {})),

    noteData: bind(noteData),
    clearData: bind(clearData),
    exportData: bind(exportData),
    importData: (file: File) => importData(update, model, file),

    engineLoaded: bind(page.engineLoaded),
    engineFailed: bind(games.fail),
    arrive: bind(page.arrive),
    depart: bind(page.depart),
    callFromPage: bind(page.callFromPage),
    followAttribute: bind(page.followAttribute),
    setVisible: bind(page.setVisible),
  };
}
