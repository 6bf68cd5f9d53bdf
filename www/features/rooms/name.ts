// A room's name. The server reads it here too, so this imports nothing.

export const LONGEST_ROOM_NAME = 40;

/** Names that differ only as typing does are one room. Nothing, if it can be no room's. */
export function readRoomName(typed: string): string | undefined {
  const name = typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, "-");
  return /^[\p{L}\p{M}\p{N}_-]+$/u.test(name) && name.length <= LONGEST_ROOM_NAME
    ? name
    : undefined;
}

/** Five bits in each letter. `randomUUID` is missing on plain http. */
export const secret = (length: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 32).toString(32),
  ).join("");
