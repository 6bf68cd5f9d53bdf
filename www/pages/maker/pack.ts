// A pack in the making. Its tag has a `label`, a `message`, and in `members` the ids of stored
// levels, so a change to a level is a change to every pack that has it.

import type { Fault } from "../../core/model/index.ts";
import { type Member, withMatch } from "../../engine/index.ts";
import { writePack } from "../../engine/maker.ts";
import { openPack } from "../../features/packs/reading.ts";
import { cleanLine, LONGEST_LABEL, newId, profile } from "../../storage/profile.ts";
import { faultOf, omit, optionsOf, presentationOf, type Tag, tagOf } from "../editor/tag.ts";
import { levelFrom } from "./level.ts";
import { isDrawable, isPack, levelLike, memberIds, storeLevel } from "./stored-levels.ts";

// The engine refuses a pack that is beyond these.
export const MOST_MEMBERS = 20;
export const LONGEST_MESSAGE = 300;

/** One place in a pack. It has a `member` if its level can be played, and no `level` if that is gone. */
export interface Place {
  id: string;
  level?: Tag;
  member?: Member;
  fault?: Fault;
}

export const blankPack = (): Tag => ({ members: "[]" });

export const withMembers = (pack: Tag, ids: string[]): Tag => ({
  ...pack,
  members: JSON.stringify(ids),
});

const judged = new WeakMap<Tag, Omit<Place, "id">>();

/** Its author's run stays out of it. */
function judge(level: Tag): Omit<Place, "id"> {
  const fault = faultOf(omit(level, ["challenge"]));
  if (fault) return { level, fault };
  const options = optionsOf(level);
  // With a seed of the moment, the same pack would get another link each time.
  const fixed = options.mode === "puzzle" ? options : { seed: 0, ...options };
  const code = withMatch({ kind: "live", options: fixed }, (match) => match.save());
  const name = presentationOf(level).label ?? "";
  return { level, member: { name, code, isSeeded: options.seed !== undefined } };
}

export const placesOf = (pack: Tag): Place[] =>
  memberIds(pack).map((id) => {
    const stored = profile.levels.get(id);
    if (!stored || isPack(stored.tag) || !isDrawable(stored)) return { id };
    if (!judged.has(stored.tag)) judged.set(stored.tag, judge(stored.tag));
    return { id, ...judged.get(stored.tag) };
  });

/** It keeps its line breaks. */
export function cleanMessage(typed = "", most = LONGEST_MESSAGE): string {
  const lines = typed.split("\n").map((line) => cleanLine(line, most));
  const text = lines.join("\n").replace(/\n{3,}/g, "\n\n");
  return [...text.trim()].slice(0, most).join("").trim();
}

/** The pack as one attribute. Throws a `Fault` if it is empty, or has a level that cannot be played. */
export function packForReaders(pack: Tag): Tag {
  const places = placesOf(pack);
  const members = places.flatMap(({ member }) => member ?? []);
  if (!members.length || members.length < places.length)
    throw { code: "bad-option", option: "members" } satisfies Fault;
  const title = cleanLine(pack.label ?? "", LONGEST_LABEL).trim();
  const text = writePack({ title, message: cleanMessage(pack.message), members });
  return { ...omit(pack, ["label", "message", "members"]), pack: text };
}

/** Stores those of its levels that the list does not have. Throws a `Fault`, and then stores none. */
export function packFrom(tag: Tag, text: string): Tag {
  const { title, message, members } = openPack(text);
  const levels = members.map(({ name, options }) =>
    levelFrom(tagOf({ ...options, label: name, locked: true })),
  );
  const ids = levels.map((level) => {
    const [id = newId(), own] = levelLike(level) ?? [];
    if (!own || own.deletedAt) storeLevel(id, own?.tag ?? level);
    return id;
  });
  const looks = presentationOf({ label: title, ...tag });
  return withMembers(tagOf({ ...looks, script: tag.script, message }), ids);
}
