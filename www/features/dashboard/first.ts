// The shell's own views of a game, around the board. They are a feature so that tanchi.js can pack
// their texts: nothing of them is seen until there is a game.

import {
  addFirstFeature,
  familyOf,
  type ReadonlyModel,
  type View,
} from "../../core/model/index.ts";
import cardStyles from "../../core/views/cards.css";
import { card } from "../../core/views/cards.ts";
import controlStyles from "../../core/views/controls.css";
import { controls } from "../../core/views/controls.ts";
import doorStyles from "../../core/views/doors.css";
import { doors } from "../../core/views/doors.ts";
import headerStyles from "../../core/views/header.css";
import { header } from "../../core/views/header.ts";
import resultStyles from "../../core/views/result.css";
import { resultView } from "../../core/views/result.ts";
import { meter, statusLine } from "../../core/views/status.ts";
import { html } from "../../ui/index.ts";

const beside = (model: ReadonlyModel) =>
  model.status && familyOf(model.status.game.mode).beside?.(model, model.status);

const dashboard = (view: View) =>
  html`${card(view)}
    ${header(view)}
    ${beside(view.model)}
    <div class="status" part="status">${meter(view.model)}${statusLine(view)}</div>
    ${controls(view)}
    ${doors(view)}`;

const result = (view: View) =>
  html`<div class="body centred result">${view.model.result && resultView(view, view.model.result)}</div>`;

addFirstFeature({
  styles: [headerStyles, controlStyles, doorStyles, cardStyles, resultStyles],
  dashboard,
  screens: {
    result: { title: ({ texts }) => texts.screens.result, content: result, width: 22 },
  },
});
