import { addFirstFeature } from "../../core/model/index.ts";

addFirstFeature({
  screens: { modes: { title: ({ texts }) => texts.first.menu.title } },
});
