import { translations } from "../../i18n/language.ts";
import { defineWidget } from "../../ui/widget/widget.ts";
import { compute, report } from "./compute.ts";
import { en } from "./en.ts";
import { fr } from "./fr.ts";
import { parameters } from "./parameters.ts";
import { python } from "./python.ts";
import { basis, more, picture, sentence, styles } from "./view.ts";

export default defineWidget({
  name: "multiclass",
  parameters,
  text: translations({ en, fr }),
  accepts: ["manyClasses"],
  styles,
  compute,
  report,
  sentence,
  picture,
  more,
  hasMore: ({ settings }) => settings.view !== "targets",
  basis,
  scripts: { python },
  hasScript: ({ settings }) => settings.view !== "targets",
});
