// Everything that views, input and the element can do.
import * as attention from "./attention.ts";
import { perform } from "./commands.ts";
import { clearData, copyData, exportData, importData, noteData } from "./data.ts";
import * as games from "./games.ts";
import { learnKey } from "./keys.ts";
import { release, send } from "./match.ts";
import {
  applySettings,
  bindKey,
  browseTable,
  changeSetting,
  openSheet,
  showMore,
  waitForKey,
} from "./menus.ts";
import type { Model, Update } from "./model.ts";
import * as multiplayer from "./multiplayer.ts";
import { abandonOpening } from "./opening.ts";
import { followFrames, setBot } from "./own-bot.ts";
import * as page from "./page.ts";
import { editName, rename } from "./scores.ts";
import { copyShared, savePicture, share, shareAsChallenge } from "./sharing.ts";
import * as stages from "./stages.ts";
import * as twists from "./twists.ts";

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
    followFrames: bind(followFrames),
    setBot: bind(setBot),
    release: bind((current) => {
      abandonOpening(current);
      release(current);
    }),

    choose: bind(games.choose),
    play: bind(games.play),
    playFixed: bind(games.playFixed),
    playDefault: bind(games.playDefault),
    renew: bind(games.renew),
    resume: bind(games.resume),
    discard: bind(games.discard),
    returnToPlay: bind(games.returnToPlay),
    watchAutopilot: bind(games.watchAutopilot),
    watch: bind(games.watch),
    race: bind(games.race),

    toggleTwist: bind(twists.toggleTwist),
    chooseMix: bind(twists.chooseMix),
    surprise: bind(twists.surprise),
    chooseRules: bind(twists.chooseRules),
    leaveGently: bind(twists.leaveGently),
    playGently: bind(twists.playGently),

    playStage: bind(stages.playStage),
    skipStage: bind(stages.skipStage),
    playQuest: bind(stages.playQuest),
    turnCalendar: bind(stages.turnCalendar),

    chooseMultiplayer: bind(multiplayer.chooseMultiplayer),
    openLobby: bind(multiplayer.openLobby),
    startChosen: bind(multiplayer.startChosen),
    playArena: bind(multiplayer.playArena),
    setPads: bind(multiplayer.setPads),
    seatPad: bind(multiplayer.seatPad),

    openSheet: bind(openSheet),
    showMore: bind(showMore),
    browseTable: bind(browseTable),
    changeSetting: bind(changeSetting),
    applySettings: bind(applySettings),
    waitForKey: bind(waitForKey),
    bindKey: bind(bindKey),
    learnKey: bind(learnKey),
    editName: bind(editName),
    rename: bind(rename),
    share: (code: string) => share(update, model, code),
    shareAsChallenge: () => shareAsChallenge(update, model),
    copyShared: () => copyShared(update, model),
    savePicture: bind(savePicture),
    toggleFullScreen: () => model.device.toggleFullScreen().then(() => update(() => {})),

    noteData: bind(noteData),
    clearData: () => clearData(update),
    exportData: () => exportData(update, model),
    copyData: () => copyData(update, model),
    importData: (given: File | string) => importData(update, model, given),

    engineLoaded: bind(page.engineLoaded),
    engineFailed: bind(games.fail),
    measure: bind(page.measure),
    arrive: bind(page.arrive),
    followRoute: bind(page.followRoute),
    followCodes: bind(page.followCodes),
    callFromPage: bind(page.callFromPage),
    followAttribute: bind(page.followAttribute),

    engage: bind(attention.engage),
    turnAway: bind(attention.turnAway),
    setSight: bind(attention.setSight),
    setFocus: bind(attention.setFocus),
    interrupt: bind(attention.interrupt),
    leavePage: bind(attention.leavePage),
    depart: bind(attention.depart),
  };
}
