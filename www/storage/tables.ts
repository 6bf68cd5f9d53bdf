// The names of the tables that scores are filed under.
import { OPTION_NAMES, RULE_OPTIONS } from "../engine/catalogue.ts";
import { kindOf, type OptionName } from "../engine/options.ts";
import type { Options } from "../public/engine";
import { fingerprint } from "./records/ids.ts";
import { dateOfTable } from "./records/scores.ts";

/** Every name begins with these, and then whether it is played turn by turn. */
const FIRST = ["mode", "level", "cols", "rows", "map", "wrap", "foods"] as const;

/** These follow as `name=value`, only in games that use them, so a new option renames no table. */
const LATER = ["twists", ...RULE_OPTIONS, "seats", "skill", "stage"] as const;

export function tableOf(options: Options, turnByTurn: boolean): string {
  const { map, twists, players = "", rivals, skill, date } = options;
  const seats = skill && `${players}+${rivals}`;
  const values = { ...options, map: map && fingerprint(map), twists: twists?.join("+"), seats };
  const first = [...FIRST.map((name) => values[name]), turnByTurn].join();
  const later = LATER.map((name) => values[name] && `${name}=${values[name]}`);
  return [first, date, ...later].filter(Boolean).join();
}

function valueIn(text: string, name: OptionName): unknown {
  const kind = kindOf(name);
  if (kind === "number") return Number(text) || 0;
  if (kind === "flag") return text === "true";
  return kind === "twists" ? text.split("+") : text;
}

/**
 * What a table's name says of its games. The map is only a fingerprint, and the mode and the twists
 * may be a later release's.
 */
export function readTable(table: string): { options: Options; turnByTurn: boolean } {
  const parts = table.split(",");
  const texts = new Map<string, string | undefined>(FIRST.map((name, at) => [name, parts[at]]));
  for (const part of parts.slice(FIRST.length)) texts.set(...(part.split("=") as [string, string]));
  const [players, rivals] = texts.get("seats")?.split("+") ?? [];
  texts.set("players", players).set("rivals", rivals).set("date", dateOfTable(table));
  const given = OPTION_NAMES.flatMap((name) => {
    const text = texts.get(name);
    return text ? [[name, valueIn(text, name)]] : [];
  });
  return { options: Object.fromEntries(given), turnByTurn: parts[FIRST.length] === "true" };
}
