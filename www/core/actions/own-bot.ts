// The page's own bot. It is called from here, never from inside the engine, so it may use the
// element as it likes, and whatever it throws stops only its own game.

import { type Bot, isDirection } from "../../engine/index.ts";
import type { BotTrouble, Model } from "../model/index.ts";
import { botTroubleLine } from "../queries/verdicts.ts";
import { announce } from "./announcements.ts";
import { catchUp, send } from "./board.ts";

const LONGEST_QUOTE = 80;

/** Not every value can be made a string. */
function quote(value: unknown): string {
  try {
    return (typeof value === "string" ? `"${value}"` : String(value)).slice(0, LONGEST_QUOTE);
  } catch {
    return typeof value;
  }
}

export function setBot(model: Model, steer: Bot | undefined): void {
  model.bot = steer === undefined ? undefined : { steer };
  send(model, { bot: !!model.bot });
}

function stop(model: Model, trouble: BotTrouble): void {
  send(model, "stop");
  if (model.bot) model.bot.trouble = trouble;
  if (model.hasFocus) announce(model, botTroubleLine(model.texts, trouble));
}

/** Takes in what has happened as frames went by, and has the bot answer for each step that is due. */
export function followFrames(model: Model): void {
  catchUp(model);
  for (let { match } = model; match?.isAsking?.(); { match } = model) {
    const steer = model.bot?.steer as Bot;
    let answer: unknown;
    try {
      answer = steer(match.state()) ?? null;
    } catch (error) {
      console.error(error);
      stop(model, { kind: "threw", quote: quote(error) });
      return;
    }
    // It may have put another game on the board.
    if (model.match !== match) return;
    if (answer === null || isDirection(answer)) {
      send(model, { answer });
    } else {
      stop(model, { kind: "nonsense", quote: quote(answer) });
    }
  }
}
