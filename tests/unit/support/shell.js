// The shell with every feature, as one module, of which each made-up tab can have a copy.
import * as attention from "../../../www/core/actions/attention.ts";
import * as board from "../../../www/core/actions/board.ts";
import * as choices from "../../../www/core/actions/choices.ts";
import * as codes from "../../../www/core/actions/codes.ts";
import * as commands from "../../../www/core/actions/commands.ts";
import * as games from "../../../www/core/actions/games.ts";
import * as bot from "../../../www/core/actions/own-bot.ts";
import * as page from "../../../www/core/actions/page.ts";
import * as screens from "../../../www/core/actions/screens.ts";
import * as settings from "../../../www/core/actions/settings.ts";
import { refresh } from "../../../www/core/actions/store.ts";
import { familyOf, features } from "../../../www/core/model/features.ts";
import { cardOf } from "../../../www/core/queries/board.ts";
import "../../../www/core/text/both.ts";
import "../../../www/core/views/screens.ts";
import * as daily from "../../../www/features/daily/actions.ts";
import "../../../www/features/index.ts";
import "../../../www/features/puzzle-part.ts";
import "../../../www/features/rest.ts";
import "../../../www/features/endless-part.ts";
import "../../../www/features/room-part.ts";
import * as classic from "../../../www/features/classic/actions.ts";
import { pasteChat } from "../../../www/features/friends/chat.ts";
import * as journey from "../../../www/features/journey/actions.ts";
import * as multiplayer from "../../../www/features/multiplayer/actions.ts";
import * as name from "../../../www/features/name/actions.ts";
import * as data from "../../../www/features/settings/data.ts";
import * as sharing from "../../../www/features/sharing/actions.ts";
import * as twists from "../../../www/features/twists/actions.ts";
import { profile } from "../../../www/storage/profile.ts";
import * as transfer from "../../../www/storage/transfer.ts";

export { chosenGameOf } from "../../../www/core/actions/choices.ts";
export { Store } from "../../../www/core/actions/store.ts";
export { Model } from "../../../www/core/model/model.ts";
export { moveIn, offerMove } from "../../../www/features/moving/arriving.ts";
export { offersOf } from "../../../www/features/moving/sending.ts";
export { playPuzzle } from "../../../www/features/puzzles/progress.ts";
export { Settings } from "../../../www/storage/settings.ts";

export { profile };

export const exportFile = () => transfer.exportFile(profile);
export const importText = (text) => transfer.importText(profile, text);

/** With the preset that the first screen of 2969ce8 stored. */
function playArena(model) {
  model.chosen.choosePreset("arena");
  multiplayer.startChosen(model);
}

const ACTIONS = [
  attention,
  board,
  choices,
  codes,
  commands,
  games,
  bot,
  page,
  screens,
  settings,
  daily,
  journey,
  classic,
  multiplayer,
  name,
  twists,
  { refresh, playArena },
];

/** Every action by its name, to be run on this app, and the tasks that take a while. */
export function bindActions(app) {
  const bound = ACTIONS.flatMap(Object.entries).map(([name, action]) => [
    name,
    (...given) => app.run(action, ...given),
  ]);
  return {
    ...Object.fromEntries(bound),
    share: (code) => sharing.share(app, code),
    sign: () => sharing.sign(app),
    pasteChat: (text) => pasteChat(app, text, app.model.screen.start),
    clearData: () => data.clearData(app),
    importData: (given) => data.importData(app, given),
  };
}

/** There is no canvas here, so a test has `paint` stand in for the making of pictures. */
export function paintWith(paint) {
  Object.assign(
    features().find(({ poster }) => poster),
    { poster: paint, clip: paint },
  );
}

export const cardName = (model) => cardOf(model)?.name ?? cardOf(model);

export const resultLine = (texts, result) => familyOf(result.mode).resultLine(texts, result);
