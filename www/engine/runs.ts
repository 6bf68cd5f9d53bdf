// Checking many codes by playing them. Unlike a code that is opened, none of these is kept.
import { type Recorded, WORK_BETWEEN_LOOKS } from "./codes.ts";
import { Playthrough } from "./generated/tanchi.js";
import { partForCode } from "./needs.ts";
import { hasPart, loadPart } from "./parts.ts";

/** In the engine's units. It is over an hour of a person's play, and a tenth of a second to check. */
const MOST_WORK = 2_000_000;

export type Checked = Pick<Recorded, "code" | "start" | "rank" | "game">;

export type Refusal = "other" | "damaged" | "tooLong";

/**
 * Plays a code, unless it is of another game than that of `start`.
 * It waits for `rest` as it goes, with which the caller lets other work run.
 */
export async function checkRun(
  code: string,
  start: string | undefined,
  rest: () => unknown,
): Promise<Checked | Refusal> {
  const part = partForCode(code);
  if (!hasPart(part) && (!start || partForCode(start) === part))
    await loadPart(part).catch(() => {});
  if (!hasPart(part)) return "other";
  let playthrough: Playthrough | undefined;
  try {
    playthrough = new Playthrough(code);
    const own = playthrough.start();
    if (start && own !== start) return "other";
    for (let work = 0; !playthrough.advance(WORK_BETWEEN_LOOKS); work += WORK_BETWEEN_LOOKS) {
      if (work >= MOST_WORK) return "tooLong";
      await rest();
    }
    return { code, start: own, rank: playthrough.rank(), game: playthrough.summary() };
  } catch (fault) {
    return (fault as { code?: string }).code === "too-large" ? "tooLong" : "damaged";
  } finally {
    playthrough?.free();
  }
}
