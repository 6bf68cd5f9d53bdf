// A game as the maker and the Embed screen hold it: the attributes of its tag. Snippets, links and
// the preview are all made from that one record, and it is read as the element reads its own.

import { COLORS } from "../../core/address/attribute-names.ts";
import { readRequest } from "../../core/address/attributes.ts";
import { signed } from "../../core/address/link-writer.ts";
import type { Fault } from "../../core/model/index.ts";
import {
  applicableOptions,
  faultIn,
  isForScore,
  type Options,
  openMatch,
  readLink,
  recordedIn,
  takes,
  withMatch,
} from "../../engine/index.ts";
import { openPack, packIn } from "../../features/packs/reading.ts";
import { cleanLine, LONGEST_LABEL } from "../../storage/profile.ts";

/** Beside attributes it may have the board's colours, and `script`, the address of the script. */
export type Tag = Record<string, string | undefined>;

export const requestOf = (tag: Tag) =>
  readRequest({
    getAttribute: (name) => tag[name] ?? null,
    hasAttribute: (name) => tag[name] !== undefined,
  });

/** Throws if one has the wrong type. */
export const optionsOf = (tag: Tag) => applicableOptions(requestOf(tag).options);

/** Each value as text, less those that are missing, blank or false. */
export const tagOf = (values: object): Tag =>
  Object.fromEntries(
    Object.entries(values)
      .map(([name, value]) => [name, Array.isArray(value) ? value.join(" ") : value])
      .filter(([, value]) => value !== undefined && value !== "" && value !== false)
      .map(([name, value]) => [name, `${value}`]),
  );

export const pick = (tag: Tag, names: readonly string[]): Tag =>
  tagOf(Object.fromEntries(names.map((name) => [name, tag[name]])));

export const omit = (tag: Tag, names: readonly string[]): Tag =>
  Object.fromEntries(Object.entries(tag).filter(([name]) => !names.includes(name)));

export function isSame(one: Tag, other: Tag): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

export const codeOf = (text: string) => readLink(text).code;

export function codesIn(tag: Tag): string[] {
  const { challenge, replay } = requestOf(tag);
  return [challenge, replay].flatMap((text) => (text ? codeOf(text) : []));
}

/** Why no reader could play it, if none could. */
export function faultOf(tag: Tag): Fault | undefined {
  const { nonsense, challenge, pack } = requestOf(tag);
  if (nonsense) return { code: "bad-option", option: nonsense };
  const [fault] = codesIn(tag).flatMap((code) => faultIn(code) ?? []);
  if (fault) return fault;
  try {
    if (pack) openPack(pack);
    else if (!challenge) openMatch({ kind: "live", options: optionsOf(tag) }).free();
  } catch (error) {
    return error as Fault;
  }
  const ghost = challenge && recordedIn(codeOf(challenge))?.game;
  return ghost && !isForScore(ghost) ? { code: "bad-option", option: "challenge" } : undefined;
}

/** Every option spelled out, so that a reader's stored choices and device have no say. */
export function gameOf(options: Options): Tag {
  const { mode = "classic", seed, date, stage } = options;
  const { map, cols, rows, twists, ...rest } = withMatch({ kind: "live", options }, (match) => ({
    ...match.options(),
    // A map with nothing on it is an open board to the engine, but is still the author's drawing.
    map: options.map && match.asLevel().map,
  }));
  // A mode and a level alone would leave the twists to the reader.
  const none = takes(mode, "twists") && !takes(mode, "foods") && "none";
  return tagOf({
    ...rest,
    stage,
    date,
    seed,
    twists: twists ?? none,
    ...(map ? { map } : { cols, rows }),
  });
}

/** All that is not the game itself, each in its plain spelling. */
export function presentationOf(tag: Tag): Tag {
  const { settings, autopilot, label = "", replies, compact } = requestOf(tag);
  // These go into a style, where anything but a colour would be another declaration.
  const colors = Object.keys(COLORS).filter((name) => /^[\w #%.,()/+-]+$/.test(tag[name] ?? ""));
  return tagOf({
    label: cleanLine(label, LONGEST_LABEL).trim(),
    ...settings,
    // Else the look that a reader has stored would hide the one that was tried.
    look: settings.look ?? "auto",
    ...Object.fromEntries(
      colors.map((name) => [name, tag[name]?.replace(/ +/g, " ").replace(/(\() | (\))/g, "$1$2")]),
    ),
    ...pick(tag, ["share-url"]),
    autopilot,
    replies,
    compact,
  });
}

/** The name and the code in a text, less whatever else has got into it. */
export function signedCode(text: string | undefined): string | undefined {
  const link = text && readLink(text);
  return link && signed(link.code, link.sender);
}

/** What readers get. The tag must have no fault. */
export function published(tag: Tag): Tag {
  const { challenge, replay, locked, pack } = requestOf(tag);
  if (pack) return { ...presentationOf(tag), pack: codeOf(packIn(pack)) };
  const game = challenge
    ? { challenge: signedCode(challenge) }
    : { locked, ...gameOf(optionsOf(tag)) };
  return tagOf({ ...presentationOf(tag), ...game, replay: signedCode(replay) });
}
