// The room's game: the leader chooses it, and the others read it.
import { ask, type ReadonlyModel } from "../../core/model/index.ts";
import { speedName } from "../../core/queries/rule-names.ts";
import { joined } from "../../core/text/index.ts";
import {
  factsOf,
  type Lobby,
  MULTIPLAYER_SIZES,
  type Options,
  offered,
  TWISTS,
  toggled,
  unsuitedTwists,
} from "../../engine/index.ts";
import { html, options, select, toggle } from "../../ui/index.ts";
import type { Room } from "./room.ts";
import { wordsFor } from "./words.ts";

type Entry = readonly [unknown, unknown];

function fields(model: ReadonlyModel, room: Room, chosen: Required<Options>) {
  const { texts } = model;
  const latest = () => room.asked ?? room.lobby?.options;
  const choose = (change: Options) => {
    room.asked = { ...latest(), ...change };
    room.connection?.send({ choose: room.asked });
  };
  const field = (
    name: "level" | "rivals" | "skill" | "seconds",
    label: string,
    nameOf: (value: number) => unknown = String,
  ) => {
    const values = offered({ ...chosen, players: 1 }, name);
    const entries = (name === "rivals" ? [0, ...values.filter(Boolean)] : values).map(
      (value): Entry => [value, nameOf(value)],
    );
    if (name === "seconds") entries.unshift(["", texts.usual]);
    return select(label, options(entries, chosen[name] ?? ""), (value) =>
      choose({ [name]: value ? Number(value) : undefined }),
    );
  };
  const { rivals, skill, seconds, wrap } = texts.options;
  const size = `${chosen.cols}x${chosen.rows}`;
  const sizes = [...new Set([...MULTIPLAYER_SIZES, size])].map(
    (own): Entry => [own, own.replace("x", " × ")],
  );
  const chooseSize = (own: string) => {
    const [cols, rows] = own.split("x").map(Number);
    choose({ cols, rows });
  };
  const modes = (["arena", "duel"] as const).map((mode): Entry => [mode, texts.modes[mode]]);
  const twist = (name: (typeof TWISTS)[number]) =>
    toggle(ask("nameTwists", texts, [name]), chosen.twists.includes(name), (isOn) => {
      const others = latest()?.twists?.filter((own) => own !== name) ?? [];
      choose({ twists: isOn ? toggled(others, name) : others });
    });
  return html`<div class="form">
      ${select(wordsFor(model).game, options(modes, chosen.mode), (mode) => choose({ mode } as Options))}
      ${field("rivals", rivals.label)}
      ${chosen.rivals ? field("skill", skill.label, skill.value) : ""}
      ${field("level", texts.speed)}
      ${field("seconds", seconds.label, seconds.value)}
      ${select(texts.boardChoice, options(sizes, size), chooseSize)}
      ${toggle(wrap.label, chosen.wrap, (isOn) => choose({ wrap: isOn }))}
      ${TWISTS.filter((name) => !unsuitedTwists(chosen.mode).includes(name)).map(twist)}
    </div>`;
}

export function choices(
  model: ReadonlyModel,
  room: Room,
  { options: own, leader, isPlaying }: Lobby,
) {
  const [{ texts, page }, words] = [model, wordsFor(model)];
  const chosen = {
    ...factsOf(own.mode ?? "duel").usual,
    rivals: 0,
    twists: [],
    ...own,
  } as Required<Options>;
  const line = joined([
    texts.modes[chosen.mode],
    speedName(texts, chosen.level),
    `${chosen.cols}\xa0×\xa0${chosen.rows}`,
    chosen.wrap && texts.options.wrap.label,
    chosen.seconds && texts.options.seconds.value?.(chosen.seconds),
    chosen.rivals && words.rivals(chosen.rivals),
  ]);
  const mayChoose = leader === room.you && !isPlaying && !page.request.locked;
  return html`${mayChoose ? html`<details><summary>${line}<small>${words.change}</small></summary>${fields(model, room, chosen)}</details>` : html`<h3>${line}</h3>`}
    ${ask("listRules", model, [...chosen.twists])}`;
}
