import { openStage } from "../../tools/lib/stage.ts";
import { cuts, failover, stalls, turns } from "./lines.ts";
import { load } from "./load.ts";

export async function roomRows(row: (...cells: string[]) => void): Promise<void> {
  const stage = await openStage();
  try {
    row(
      "a room at 150 ms with jitter: own turn on screen; turns on the cell meant",
      await turns(stage),
      "the next frame; 99%",
    );
    row(
      "at 300 ms, with a stall of 1 s every 20 s: games",
      await stalls(stage),
      "all finish and agree",
    );
    row("back in one's seat after a cut of 10 s", await cuts(stage), "2 s");
    row(
      "a server is killed: the longest wait for a step; confirmed steps",
      await failover(stage),
      "5 s; none lost",
    );
  } finally {
    await stage.close();
  }
  row(
    "500 rooms of four: steps late at the 99th percentile, and memory",
    await load(),
    "20 ms; 400 MB",
  );
}
