// The room's game: the leader chooses it, and the others read it.
import { ask, type ReadonlyModel } from "../../core/model/index.ts";
import { speedName } from "../../core/queries/rule-names.ts";
import { joined } from "../../core/text/index.ts";
import {
  factsOf,
  type Lobby,
  MULTIPLAYER_SIZES,
  type Options,
  TWISTS,
  toggled,
  unsuitedTwists,
} from "../../engine/index.ts";
import { between, html, options, select, toggle } from "../../ui/index.ts";
import type { Room } from "./room.ts";
import { wordsFor } from "./words.ts";

type Entry = readonly [unknown, unknown];

function fields(model: ReadonlyModel, room: Room, chosen: Required<Options>) {
  const { texts } = model;
  const choose = (change: Options) =>
    room.connection?.send({ choose: { ...room.lobby?.options, ...change } });
  const field = (
    name: "level" | "rivals" | "skill",
    label: string,
    least: number,
    most: number,
    nameOf: (value: number) => unknown,
  ) =>
    select(
      label,
      options(
        between(least, most).map((value) => [value, nameOf(value)]),
        chosen[name],
      ),
      (value) => choose({ [name]: Number(value) }),
    );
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
    toggle(ask("nameTwists", texts, [name]), chosen.twists.includes(name), () =>
      choose({ twists: toggled([...chosen.twists], name) }),
    );
  return html`<div class="form">
      ${select(wordsFor(model).game, options(modes, chosen.mode), (mode) => choose({ mode } as Options))}
      ${field("rivals", texts.options.rivals.label, 0, Math.max(chosen.rivals, factsOf(chosen.mode).seats[1] - 1), String)}
      ${field("skill", texts.options.skill.label, 1, texts.skills.length, (skill) => texts.skills[skill - 1])}
      ${field("level", texts.speed, 1, 9, (level) => speedName(texts, level))}
      ${select(texts.boardChoice, options(sizes, size), chooseSize)}
      ${toggle(texts.options.wrap.label, chosen.wrap, (wrap) => choose({ wrap }))}
      ${TWISTS.filter((name) => !unsuitedTwists(chosen.mode).includes(name)).map(twist)}
    </div>`;
}

export function choices(
  model: ReadonlyModel,
  room: Room,
  { options: own, people, isPlaying }: Lobby,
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
    chosen.rivals && words.rivals(chosen.rivals),
  ]);
  const mayChoose = people[0]?.id === room.you && !isPlaying && !page.request.locked;
  return html`${mayChoose ? html`<details><summary>${line}<small>${words.change}</small></summary>${fields(model, room, chosen)}</details>` : html`<h3>${line}</h3>`}
    ${ask("listRules", model, [...chosen.twists])}`;
}
