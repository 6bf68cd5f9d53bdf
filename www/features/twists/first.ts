import { addFirstFeature } from "../../core/model/index.ts";
import { opens } from "../../core/views/panels.ts";

addFirstFeature({
  offer: (view) => ({
    subject: { twist: "portals" },
    mode: "classic",
    title: view.model.texts.first.twists.offer,
    line: view.model.texts.first.twists.offerLine,
    act: opens(view, "twists"),
  }),
});
