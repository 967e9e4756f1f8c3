import type { Text } from "../../en/widgets/logistic.ts";
import { cases } from "../cases.ts";
import { format } from "../format.ts";
import { parameters } from "../parameters.ts";

const { count, decimal, number, plural } = format;

export const text: Text = {
  title: "La régression logistique",
  parameters: {
    threshold: parameters.threshold,
    c: parameters.c,
    example: parameters.example,
    view: {
      label: "Afficher",
      options: {
        auto: "Automatique",
        patient: "Un cas",
        fit: "Ajuster la courbe",
        loss: "Log-loss",
        boundary: "Deux colonnes",
      },
    },
    columns: { label: "Colonnes" },
    row: { label: "Numéro de ligne" },
    values: { label: "Valeurs" },
    horizontal: { label: "Axe horizontal" },
    vertical: { label: "Axe vertical" },
    slope: { label: "Pente" },
    intercept: { label: "Constante" },
    reveal: { label: "Laisser le modèle essayer" },
    probabilities: { label: "Probabilités" },
  },
  score: "Score linéaire z",
  probability: "Probabilité p",
  intercept: "Constante",
  predicted: (label) => `prédiction « ${label} »`,
  meanLoss: (loss) => `log-loss moyenne ${decimal(loss)}`,
  recipe: (c) =>
    `Régression logistique sur colonnes standardisées, ${c === null ? "sans pénalité" : `C = ${number(c)}`}.`,
  builtIn: (need) => `Voici l’exemple intégré : cette vue demande ${need}.`,
  needsProbabilities: "des étiquettes et des probabilités, de 0 à 1",
  patient: {
    sentence: (z, p, threshold, positive, classes) =>
      `La somme des termes vaut z = ${decimal(z, 2)}, que la sigmoïde change en p = ${decimal(p)}. Le seuil de ${format.full(threshold)} ${positive ? "est atteint" : "n’est pas atteint"} : la prédiction est « ${classes[positive ? 1 : 0]} ».`,
    truth: (label) => `En réalité : « ${label} ».`,
    terms: "Additionner poids × valeur centrée réduite",
    sigmoid: "La sigmoïde change z en probabilité",
    columns: ["Valeur", "Centrée réduite", "Poids", "Terme"],
    invitation: "Tirez le bout d’une barre pour changer cette valeur.",
    given: "Les coefficients sont utilisés tels qu’ils ont été donnés.",
  },
  fit: {
    attempt: (mean, highest) =>
      `Votre courbe a une log-loss moyenne de ${decimal(mean)}, et le cas le plus pénalisé coûte ${decimal(highest, 2)}. Jusqu’où ferez-vous descendre la moyenne ?`,
    against: (own, best, setting) =>
      `Votre log-loss moyenne vaut ${decimal(own)} ; le modèle ajusté obtient ${decimal(best)} avec ${setting}.`,
    setting: (slope, intercept) =>
      `une pente de ${decimal(slope, 2)} et une constante de ${decimal(intercept, 2)}`,
    unbeatable: "Aucun réglage ne fait mieux.",
    separated:
      "Ici, les classes sont séparées : une courbe plus raide fait toujours mieux, et seule une pénalité arrête l’ajustement.",
    yours: "La vôtre",
    best: "Ajustée",
    line: "Votre droite donne le score linéaire z",
    curve: "La sigmoïde change votre droite en probabilité",
    losses: "Le coût de chaque cas",
    truth: (label) => `Les ${cases(label)} sont à 1, les autres à 0.`,
    invitation:
      "Tirez les deux poignées. L’ajustement minimise la log-loss, et non les carrés des erreurs.",
  },
  loss: {
    sentence: (mean, row, highest) =>
      `La log-loss moyenne vaut ${decimal(mean)} ; le cas ${count(row)} coûte le plus cher : ${decimal(highest)}.`,
    mistakes: (wrong, threshold) =>
      `Au seuil de ${format.full(threshold)}, l’exactitude se borne à compter ${count(wrong)} ${plural(wrong, { one: "erreur", other: "erreurs" })}, quelle que soit l’assurance du modèle.`,
    title: "Le prix d’une probabilité",
    table: "La perte de chaque cas",
    case: (row) => `Cas ${count(row)}`,
    mean: (loss) => `moyenne ${decimal(loss)}`,
    mistakeCount: "Erreurs",
    term: "Terme restant",
    invitation: "Faites glisser un cas sur sa courbe.",
    lesson:
      "Se tromper avec assurance coûte bien plus cher que douter. Le seuil ne change aucune perte.",
    clipped:
      "Ce n’est qu’un plafond, comme dans scikit-learn : sa vraie classe a reçu une probabilité nulle, ou presque.",
    edited: "Les probabilités fournies ont été modifiées.",
    invented: "Les quatre cas sont inventés.",
  },
  boundary: {
    sentence: (threshold, { tp, fp, fn, tn }, classes) =>
      `La frontière passe là où p = ${format.full(threshold)}. Du mauvais côté : ${count(fn)} ${cases(classes[1], fn)} sur ${count(tp + fn)}, et ${count(fp)} ${cases(classes[0], fp)} sur ${count(fp + tn)}.`,
    outside: "Elle sort de la figure.",
    title: "La frontière de décision",
    line: "Frontière",
    lesson:
      "Dans cette formule, les colonnes sont standardisées. Le seuil fait glisser la frontière sans la tourner. Un petit C rétrécit les poids : le même changement de seuil la déplace alors davantage.",
  },
};
