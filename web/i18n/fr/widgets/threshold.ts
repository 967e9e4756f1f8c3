import type { Text } from "../../en/widgets/threshold.ts";
import { namesOf } from "../../names.ts";
import { cases } from "../cases.ts";
import { format } from "../format.ts";
import { metrics } from "../metrics.ts";
import { parameters } from "../parameters.ts";

const { count, plural } = format;
const outOf = (part: number, whole: number, one: string, many: string) =>
  `${count(part)} ${plural(part, { one, other: many })} sur ${count(whole)}`;
const missed = (part: number) => plural(part, { one: "est manqué", other: "sont manqués" });
const calledBack = (part: number, whole: number) =>
  `${outOf(part, whole, "personne saine", "personnes saines")} ${plural(part, { one: "est reconvoquée", other: "sont reconvoquées" })}`;

export const text: Text = {
  title: "Le seuil et la matrice de confusion",
  parameters: {
    ...parameters,
    view: {
      label: "Afficher",
      options: {
        cases: "Cas",
        histogram: "Histogramme",
        curves: "Métriques selon le seuil",
        three: "Trois seuils",
      },
    },
    metric: {
      label: "Métrique",
      options: namesOf(metrics),
    },
    row: { label: "Numéro de la ligne à examiner" },
  },
  atThreshold: (threshold) => `Au seuil de ${threshold},`,
  patients: {
    biopsies: ({ tp, fp, fn, tn }) =>
      `${outOf(fn, tp + fn, "cancer", "cancers")} ${missed(fn)} ; ${calledBack(fp, fp + tn)}.`,
    heart: ({ tp, fp, fn, tn }) =>
      `${outOf(fn, tp + fn, "malade", "malades")} ${missed(fn)} ; ${calledBack(fp, fp + tn)}.`,
  },
  filter: ({ tp, fp, fn, tn }) =>
    `${outOf(fn, tp + fn, "spam", "spams")} ${plural(fn, { one: "passe", other: "passent" })} le filtre ; ${outOf(fp, fp + tn, "message légitime", "messages légitimes")} ${plural(fp, { one: "est perdu", other: "sont perdus" })}.`,
  mistakes: ({ tp, fp, fn, tn }, positive, negative) =>
    `${count(fn)} ${cases(positive, fn)} sur ${count(tp + fn)} ${missed(fn)} ; ${count(fp)} ${cases(negative, fp)} sur ${count(fp + tn)} ${plural(fp, { one: "est signalé", other: "sont signalés" })} à tort.`,
  otherRecall: (ofHealthy, ofIll) =>
    `Ici, la classe positive est celle des personnes saines : le rappel de ${ofHealthy} est le leur ; pour les malades, il vaut ${ofIll}.`,
  tradeOff: (low, high) =>
    `Monter le seuil de ${format.full(low.threshold)} à ${format.full(high.threshold)} fait passer les faux positifs de ${count(low.metrics.fp)} à ${count(high.metrics.fp)}, et les faux négatifs de ${count(low.metrics.fn)} à ${count(high.metrics.fn)}. Le modèle, lui, reste le même.`,
  histogram: "Scores par classe réelle, chacune à son échelle",
  curves: "Les métriques selon le seuil",
  three: "Le même modèle à trois seuils",
  mistakesAtThree: "Les deux sortes d’erreur, à trois seuils",
  invitation: "Déplacez le seuil. Les coins colorés contiennent les erreurs.",
  selectDot: "Choisissez un point pour voir son score.",
  selected: (chosen) =>
    `Ligne ${chosen.row} : en réalité « ${chosen.actual} », score de ${chosen.score}, prédite « ${chosen.predicted} ». Elle compte parmi les ${chosen.cell}.`,
  anyThreshold: "Le seuil n’y change rien.",
  certainAndWrong: (rows) =>
    `infinie sans écrêtage : ${count(rows)} ${plural(rows, { one: "prédiction certaine était fausse", other: "prédictions certaines étaient fausses" })}`,
};
