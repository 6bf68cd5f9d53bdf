// What is sent with a game.

import { familyOf, type ReadonlyModel } from "../../core/model/index.ts";
import { outcomeOf } from "../../core/queries/figures.ts";
import { paceOf, provenanceOf, withPace } from "../../core/queries/provenance.ts";
import { gameRules } from "../../core/queries/rule-names.ts";
import { isForScore, type Recorded, recordedIn, type Summary } from "../../engine/index.ts";
import { tableLine } from "../friends/buttons.ts";
import { wordsFor as friendsWords } from "../friends/words.ts";
import { isReply } from "../replays/result-buttons.ts";
import { LONGEST_LINK, linkTo, linkWithTable } from "./links.ts";
import type { Message } from "./state.ts";
import { wordsFor } from "./words.ts";

export function shareText(model: ReadonlyModel, recorded: Recorded, title: string, isOwn: boolean) {
  const { texts } = model;
  const [words, { game, rating }] = [wordsFor(texts), recorded];
  const mode = title ? `“${title}”` : texts.modes[game.mode];
  const name = texts.gameName(mode, gameRules(texts, recorded));
  const figures = familyOf(game.mode).shareText(model, recorded, name, isOwn);
  if (!isForScore(game)) return figures;
  const table = tableLine(model, recorded.start);
  const passedOn = table ? texts.named(friendsWords(texts).title, table) : words.passedOn;
  const { dare } = familyOf(game.mode).spoiler?.(texts) ?? words;
  const origin = game.assisted ? texts.assistedReplay : isOwn ? dare : passedOn;
  return withPace(texts, game, figures) + (rating ? "\n" : texts.stop) + origin;
}

/** The verdict, if this is the code of the player's own try at somebody else's game. */
export function replyOf(model: ReadonlyModel, code: string): string | undefined {
  const { result, texts } = model;
  if (result?.code !== code || !result.race || !isReply(result)) return undefined;
  const [words, { verdict, ghost, name }] = [wordsFor(texts), result.race];
  const figure = (game: Summary) => {
    const outcome = outcomeOf(game);
    return game.turnByTurn ? texts.gameName(outcome, [paceOf(texts, game)]) : outcome;
  };
  // A stage or a day is known by its number.
  const number = result.rating && familyOf(result.mode).subtitle(model, result);
  const title =
    provenanceOf(model, code).title || (number ? `${texts.modes[result.mode]} ${number}` : "");
  return words.replies[verdict](words.rival(name, title), figure(result), figure(ghost));
}

export function messageFor(model: ReadonlyModel, code: string, isForTable: boolean): Message {
  const [recorded, reply] = [recordedIn(code), isForTable ? undefined : replyOf(model, code)];
  const { title, isOwn } = provenanceOf(model, code);
  const { challenge, comments } = model.embedding;
  const words = reply ?? (recorded ? shareText(model, recorded, title, isOwn) : "");
  const isListed = typeof comments === "object" && comments.start === recorded?.start;
  // The post has the table, and a run that came along would outlast its own comment there.
  if (isListed && isOwn && !isForTable)
    return { words, url: linkTo(model, code), carried: 0, isForComments: true };
  return {
    words,
    ...linkWithTable(model, code, LONGEST_LINK - words.length - 1),
    isForComments: !!reply && !!challenge && !model.device.ownsScreen,
  };
}
