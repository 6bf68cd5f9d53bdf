import { send } from "../../core/actions/board.ts";
import { race, returnToPlay } from "../../core/actions/codes.ts";
import { playFixed } from "../../core/actions/games.ts";
import { familyOf, type View } from "../../core/model/index.ts";
import { mayRace } from "../../core/queries/challenges.ts";
import { isOwnCode } from "../../core/queries/provenance.ts";
import { cardBox, toBoard } from "../../core/views/panels.ts";
import { isForScore, recordedIn } from "../../engine/index.ts";
import { html, type Icon, icon, tool } from "../../ui/index.ts";
import { opensTable, tableLine } from "../friends/buttons.ts";
import { wordsFor as friendsWords } from "../friends/words.ts";
import { credit, particulars } from "../replays/captions.ts";
import { wordsFor as replayWords } from "../replays/words.ts";
import { wordsFor } from "./words.ts";

/** What a link's reader can do with its game. */
export function invitation(view: View) {
  const { model } = view;
  const { texts, embedding, code = "" } = model;
  const [words, recorded] = [wordsFor(texts), recordedIn(code)];
  if (!recorded) return "";
  const { game, start } = recorded;
  const standing = tableLine(model, start);
  const canRace = isForScore(game) && mayRace(model, code);
  const hasReplay = recorded.brief !== code;
  const offers = familyOf(game.mode).spoiler?.(texts) ?? {
    race: texts.race,
    raceLine: game.rivals ? words.raceRivalsLine : words.raceLine,
    watch: texts.watch,
    watchLine: words.watchLine,
  };
  const choice = (
    name: Icon,
    label: string,
    line: string,
    look: string,
    act: (event: Event) => void,
  ) =>
    html`<button class="way ${look}" part="button" @click=${act}>
      ${icon(name)}<span>${label}<small>${line}</small></span>
    </button>`;
  const content = html`<h2>
      <bdi>${credit(texts, game, embedding.link?.sender ?? "", isOwnCode(model, code))}</bdi>
      <small>${particulars(texts, recorded)}</small>
      ${game.assisted ? html`<small>${texts.assistedReplay}</small>` : ""}
    </h2>
    ${canRace ? choice("flag", offers.race, offers.raceLine, "primary", toBoard(view, race, code)) : ""}
    ${embedding.challenge && !canRace ? choice("flag", replayWords(texts).take, words.raceLine, "", toBoard(view, playFixed)) : ""}
    ${hasReplay ? choice("film", offers.watch, offers.watchLine, canRace ? "" : "primary", toBoard(view, send, "start")) : ""}
    ${standing ? choice("people", friendsWords(texts).title, standing, "", opensTable(view, start)) : ""}
    ${tool("close", hasReplay ? replayWords(texts).closeReplay : texts.close, toBoard(view, returnToPlay))}`;
  return cardBox(model, "invitation", content);
}
