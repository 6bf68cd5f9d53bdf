import { addFirstFeature } from "../../core/model/index.ts";

addFirstFeature({
  screens: { settings: { title: ({ texts }) => texts.first.settings.title, icon: "settings" } },
});
