import type * as english from "../../en/site/own-data.ts";

export const text: typeof english.text = {
  chapter: (title) => `À revoir dans « ${title} »`,
  example: "Ce sont les résultats de l’exemple intégré. Pour voir les vôtres, allez à l’étape 1.",
  notebook:
    "Vous pouvez aussi rester dans votre notebook. Enregistrez ce fichier à côté, importez-le, et terminez une cellule par",
};
