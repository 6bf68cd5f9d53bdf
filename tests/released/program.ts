// A program written against the package's first release, using all that it made public.
// It must go on compiling and passing as it is: add to it, and never change it.
import "tanchi";
import type { State as ElementState, TanchiEventMap, TanchiSnakeElement } from "tanchi";
import type {
  Cause,
  Cell,
  Direction,
  Mode,
  Options,
  Phase,
  State,
  TanchiError,
} from "tanchi/engine";
import init, { Game } from "tanchi/engine";

function expect(found: unknown, wanted: unknown): void {
  const [a, b] = [JSON.stringify(found), JSON.stringify(wanted)];
  if (a !== b) throw new Error(`found ${a}, wanted ${b}`);
}

const MODES: Mode[] = [
  "classic",
  "digits",
  "sprint",
  "blocks",
  "frogs",
  "rush",
  "maze",
  "matrix",
  "daily",
];
const IS_FINAL: Record<Phase, boolean> = {
  ready: false,
  running: false,
  paused: false,
  over: true,
  won: true,
};
const ARROWS: Record<Direction, string> = {
  up: "ArrowUp",
  right: "ArrowRight",
  down: "ArrowDown",
  left: "ArrowLeft",
};
const CAUSES: Cause[] = ["wall", "rock", "self"];

interface NamedCell extends Cell {
  name: string;
}

function refusal(attempt: () => unknown): TanchiError {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Error) return error as TanchiError;
  }
  throw new Error("nothing was refused");
}

async function useEngine(): Promise<string> {
  const loading: Promise<void> = init();
  expect(await loading, undefined);
  for (const mode of MODES) expect(new Game({ mode }).state().mode, mode);
  expect(new Game().state().phase, "ready");

  const options: Options = { seed: 7, level: 9, cols: 8, rows: 6, wrap: false, foods: 2 };
  const game: Game = new Game({ ...options, mode: undefined, map: undefined, date: undefined });
  const first: State = game.state();
  const head: NamedCell = { ...(first.snake[0] as Cell), name: "head" };
  expect(head, { x: 2, y: 3, name: "head" });
  const setup: [number, number, number, boolean] = [first.seed, first.cols, first.rows, first.wrap];
  expect(setup, [7, 8, 6, false]);
  const optional: [number | null, number | null, string | null] = [
    first.level,
    first.stage,
    first.date,
  ];
  expect(optional, [9, null, null]);
  const food: (Cell & { value: number })[] = first.food;
  const rocks: Cell[] = first.rocks;
  expect(
    [food.map(({ value }) => value), rocks, ARROWS[first.heading]],
    [[1, 1], [], "ArrowRight"],
  );

  const meanings: boolean[] = [
    game.keypress("KeyB"),
    game.keypress(ARROWS.up),
    game.keypress("KeyZ"),
  ];
  expect(meanings, [true, true, false]);
  let bits: number = game.step();
  while (!IS_FINAL[game.state().phase]) bits |= game.tick(16.7);
  const last = game.state();
  const counts: number[] = [
    last.steps,
    last.elapsedMs / last.intervalMs,
    last.owed,
    last.score - 10 * last.eaten,
  ];
  const flags: boolean[] = [last.boost, last.assisted, last.turnByTurn];
  expect(
    [bits & 13, last.cause, counts, flags],
    [5, CAUSES[0], [4, 4, 0, 0], [true, false, false]],
  );

  const context = new OffscreenCanvas(80, 60).getContext("2d") as OffscreenCanvasRenderingContext2D;
  const isBusy: boolean = game.draw(context);
  expect([isBusy, context.getImageData(40, 30, 1, 1).data[3]], [false, 255]);
  const onScreen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  expect(typeof game.draw(onScreen, 16), "boolean");

  const code: string = game.save();
  expect([Game.load(code).state(), Game.watch(code).state().steps], [last, 0]);
  expect(game.keypress("KeyN"), true);
  game.setAutopilot(true);
  game.keypress("Enter");
  while (!(game.step() & 4));
  expect([game.state().phase, game.state().assisted], ["won", true]);
  game.free();

  const range = refusal(() => new Game({ level: 0 }));
  const limits: (number | undefined)[] = [range.min, range.max];
  expect(
    [range.code, range.option, range.problem, limits],
    ["bad-option", "level", "value", [1, 9]],
  );
  const mode: Mode | undefined = refusal(() => new Game({ mode: "rush", level: 1 })).mode;
  const map = refusal(() => new Game({ map: "..>./.?../..../...." }));
  expect([mode, map.code, map.row, map.column], ["rush", "bad-map", 2, 2]);
  const codes: TanchiError["code"][] = ["damaged", "newer", "too-large"];
  expect(refusal(() => Game.load("1abc")).code, codes[0]);
  return code;
}

async function useElement(code: string): Promise<void> {
  const element: TanchiSnakeElement = document.createElement("tanchi-snake");
  const heard: string[] = [];
  const note = (event: TanchiEventMap["snake-change"]) =>
    heard.push(`${event.type} ${event.detail.phase}`);
  for (const name of ["snake-start", "snake-eat", "snake-end", "snake-change"] as const) {
    document.addEventListener(name, note);
  }
  element.addEventListener("snake-language", ({ detail }) =>
    heard.push(detail satisfies "en" | "zh"),
  );
  expect([element.state(), element.save()], [null, null]);
  element.setAttribute("mode", "digits");
  document.body.append(element);
  const ready: Promise<void> = element.ready;
  await ready;

  // Each call has sent its events by the time it returns.
  element.start();
  expect(heard.splice(0), ["snake-change ready", "snake-start running", "snake-change running"]);
  element.pause();
  const state: ElementState | null = element.state();
  const saved: string | null = element.save();
  expect([state?.mode, Game.load(saved ?? "").state()], ["digits", state]);
  element.reset();
  element.lang = "zh";
  const language: "en" | "zh" = element.language;
  expect([language, ...heard], ["zh", "snake-change paused", "snake-change ready", "zh"]);
  element.setAttribute("replay", code);
  expect(document.querySelector("tanchi-snake")?.state()?.seed, 7);
}

await useElement(await useEngine());
document.title = "passed";
