import { say } from "../lib/shell.ts";
import {
  buildSite,
  firstPart,
  gzippedSize,
  gzippedSizeOfAll,
  MOST_BYTES,
  MOST_FIRST_BYTES,
} from "../lib/site.ts";
import { openStage } from "../lib/stage.ts";

await buildSite();
// These load the engine that has just been built.
const engine = await import("../../benches/browser/engine.ts");
const frames = await import("../../benches/browser/frames.ts");
const { fullStore, importing } = await import("../../benches/browser/storage.ts");
const { openingCost } = await import("../../benches/browser/opening.ts");
const { chatCost } = await import("../../benches/browser/chat.ts");
const loading = await import("../../benches/browser/loading.ts");
const { frameWork, stepBack } = await import("../../benches/browser/frame-work.ts");
const puzzles = await import("../../benches/browser/puzzles.ts");
const endless = await import("../../benches/browser/endless.ts");
const { waysToPaint } = await import("../../benches/browser/sprites.ts");
const { memory } = await import("../../benches/browser/memory.ts");

say("Measuring, for some minutes; leave the machine idle\n");
const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
row("what", "measured", "limit");
row("---", "---", "---");
const { roomRows } = await import("../../benches/rooms/rows.ts");
if (process.argv.includes("rooms")) {
  await roomRows(row);
  process.exit();
}
const bytes = (count: number) => `${count.toLocaleString("en")} bytes`;
row("the first part, gzipped", bytes(gzippedSizeOfAll(firstPart("zh"))), bytes(MOST_FIRST_BYTES));
row("dist/tanchi.js, gzipped", bytes(gzippedSize("dist/tanchi.js")), bytes(MOST_BYTES));

const stage = await openStage();
try {
  const { playable, firstPaint } = await loading.firstVisit(stage);
  row("on a slow phone: a first visit, until a key moves the snake", playable, "1.6 s");
  row("the same, to something on screen", firstPaint, "0.7 s");
  row(
    "a link to a stage, and to a challenge with twists",
    await loading.linkVisits(stage),
    "2.5 s",
  );
  row("a later visit", await loading.laterVisit(stage), "0.5 s");
  row(
    "the longest task while later parts arrive in play",
    await loading.arrivalCost(stage),
    "50 ms",
  );
  const unseen = (post: string) => loading.unseenCost(stage, post);
  row(
    "an unseen element with tanchi-lite.js: bytes, longest task",
    await unseen(stage.litePost),
    "6,000; 30 ms",
  );
  row("the same with tanchi.js", await unseen(stage.post), "100 ms");
  row("importing 3,000 tables", await importing(stage), "0.5 s");
  const tenYears = await fullStore(stage);
  row("importing ten years: 30,000 scores with replays", tenYears.importing, "5 s; 100 ms");
  row("starting with those stored, against none", tenYears.starting, "50 ms more");
  row("the longest task in opening a very long code", await openingCost(stage), "50 ms");
  const [chat, tenChats] = await chatCost(stage);
  row("pasting a chat of 1 MB with 500 links", chat, "3 s; 50 ms");
  row("ten times that", tenChats, "12 ×, or refused");
  row("work when idle, paused or out of view", await frames.restingWork(stage), "none");
  const [playing, nearlyFull] = await frames.playingCost(stage);
  row("CPU of all the browser's processes in play, against the floor page", playing, "1.8 ×");
  row("the same at length 230 of 256, against a short snake", nearlyFull, "1.5 ×");
  row(
    "our work in a frame, 99th percentile: an arena of eight, and `night` on 64 × 64",
    await frameWork(stage),
    "8 ms",
  );
  row("one step back in a replay of a million steps", await stepBack(stage), "16 ms");
  row("wasm memory, in mixed modes", await memory(stage), "steady, and under 16 MB");
  row("from a key to a change on the canvas", await frames.keyDelay(stage), "1 frame");
  row(
    "frames a second in the other looks, with a long snake",
    await frames.otherLooks(stage),
    "60",
  );
  row("the slowest hint in a built-in puzzle", await puzzles.slowestHint(stage), "300 ms");
  row(
    "Endless on a phone, frames a second and our work in one: a new game; 1,000 segments in a crowd",
    await endless.fieldFrames(stage),
    "60 and 4 ms",
  );
  row("900 sprites there, frames a second and the time for one", await waysToPaint(stage), "none");
  row(
    "wasm memory after 10, 30 and 59 minutes of Endless",
    await endless.fieldMemory(stage),
    "steady",
  );
} finally {
  await stage.close();
}
// Before the others, which would warm the engine up for it.
row("the slowest of 730 quests to make in wasm", engine.questMaking(), "50 ms");
row("steps a second at lengths 3 and 4,000", engine.stepRate(), "30 and 10 million; within 1.5 ×");
row("loading codes of 0.25, 1 and 4 million steps in wasm", engine.loadTime(), "250 ms a million");
row("a step among 3,300 foods, against 100, in wasm", engine.crowdedStep(), "2 ×");
row("the autopilot's whole 20 × 20 game in wasm", engine.autopilotGame(), "3 s");
row("its slowest step on 30 × 30 in wasm", engine.autopilotStep(), "8 ms");
row("its slowest step under twists on 16 × 16 in wasm", engine.seekerStep(), "4 ms");
row("the slowest step of seven rivals at skill 3 in wasm", engine.rivalsStep(3), "4 ms");
row("the same at skill 4", engine.rivalsStep(4), "8 ms");
row("the slowest step of a duel with one of them", engine.masterStep(), "2 ms");
row(
  "a step of Endless with 40 rivals and 5,000 segments in wasm; with ten times the segments",
  endless.fieldStep(),
  "0.5 ms; 12 ×",
);
row(
  "the solver: positions a second, and bytes for each",
  puzzles.solverRate(),
  "3 and 1 million; 48",
);
await roomRows(row);
