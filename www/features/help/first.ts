import { addFirstFeature } from "../../core/model/index.ts";

addFirstFeature({
  screens: { help: { title: ({ texts }) => texts.first.help.title, icon: "help" } },
});
