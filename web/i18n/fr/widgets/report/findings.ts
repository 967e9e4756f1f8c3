import type * as english from "../../../en/widgets/report/findings.ts";
import { format } from "../../format.ts";
import { provenance } from "../../provenance.ts";

const { count, plural, list } = format;
const { quoted } = provenance;

const standing = (isLow: boolean) =>
  isLow ? "les valeurs les plus basses" : "les scores les plus élevés";

export const cases = (total: number) => `${count(total)} cas`;
const someOf = (names: string[], total: number) => {
  const left = total - names.length;
  const others = `${left} ${plural(left, { one: "autre", other: "autres" })}`;
  return list([...names.map(quoted), ...(left > 0 ? [others] : [])]);
};

export const findings: typeof english.findings = {
  data: {
    twoClasses: (total, positives, positive) =>
      `Le modèle est jugé sur ${cases(total)}, dont ${count(positives)} ${plural(positives, { one: "positif", other: "positifs" })} (${quoted(positive)}).`,
    manyClasses: (total, classes) =>
      `Le modèle est jugé sur ${cases(total)}, répartis en ${count(classes)} classes.`,
    validation: (total) =>
      `Le jeu de validation (${cases(total)}) sert seulement à faire les choix.`,
    training: (total) => `Le jeu d’entraînement (${cases(total)}) est laissé de côté.`,
    fitted: "Le score de chaque cas vient d’un modèle entraîné sans lui.",
    splitUnused: "La colonne qui répartit les cas en jeux n’est donc pas utilisée.",
  },
  ranking: {
    verdicts: {
      oneClass: () =>
        "Impossible de le dire : tous les cas sont de la même classe, et il faut comparer les deux.",
      constant: () => "Non : tous les cas ont le même score, si bien que rien n’est ordonné.",
      few: (fewest) =>
        `Il est trop tôt pour le dire : la plus petite classe ne compte que ${cases(fewest)}, trop peu pour un intervalle fiable.`,
      perfect: () =>
        "Parfaitement, sur ces cas. C’est rare : vérifiez que la réponse n’a pas fuité dans le modèle.",
      reversed: () =>
        "Non, l’ordre est inversé. Vérifiez que les scores sont bien ceux de la classe positive.",
      chance: () => "Ces cas ne le montrent pas : le hasard pourrait faire aussi bien.",
      weak: () => "À peine mieux que le hasard.",
      fair: (_, isLow) => `Assez bien : les cas positifs ont plutôt ${standing(isLow)}.`,
      good: (_, isLow) => `Oui : les cas positifs ont en général ${standing(isLow)}.`,
    },
    auc: (auc) => `L’AUC vaut ${auc}.`,
    pairs: (share) =>
      `Parmi toutes les paires formées d’un cas positif et d’un cas négatif, ${share} sont dans le bon ordre. Le hasard donnerait 50 %.`,
    decisions:
      "Ces scores valent tous 0 ou 1 : ce sont des décisions. Avec des probabilités, vous pourriez aussi choisir un seuil.",
    against: {
      above: (chosen, other, gap) =>
        `${quoted(chosen)} fait mieux que ${quoted(other)} : l’écart entre leurs AUC est de ${gap}.`,
      below: (chosen, other, gap) =>
        `${quoted(chosen)} fait moins bien que ${quoted(other)} : l’écart entre leurs AUC est de ${gap}.`,
      across: (chosen, other, gap) =>
        `Ces cas ne départagent pas ${quoted(chosen)} et ${quoted(other)} : l’écart entre leurs AUC est de ${gap}.`,
      same: (chosen, other) =>
        `Aucun intervalle ne peut être donné pour l’écart entre ${quoted(chosen)} et ${quoted(other)}.`,
    },
  },
  classes: {
    accuracy: (share) => `Il donne la bonne classe pour ${share} des cas.`,
    baseline: {
      above: (share) =>
        `C’est mieux que de toujours répondre la classe la plus fréquente, ce qui donnerait ${share}.`,
      across: (share) =>
        `Toujours répondre la classe la plus fréquente donnerait ${share} : ces cas ne montrent pas de différence.`,
      below: (share) =>
        `C’est moins bien que de toujours répondre la classe la plus fréquente, ce qui donnerait ${share}.`,
    },
    weakest: (name, recall) =>
      `La classe qui lui échappe le plus est ${quoted(name)} : il en retrouve ${recall}.`,
    small: (names, total) => `Il y a trop peu de cas de ${someOf(names, total)} pour conclure.`,
  },
  calibration: {
    marker: "Ces scores ne sont pas des probabilités : la question ne se pose pas.",
    decisions: "Le modèle a donné des décisions, sans probabilités : la question ne se pose pas.",
    verdicts: {
      few: "Il est trop tôt pour le dire : l’une des deux issues compte trop peu de cas.",
      believable: "Oui, elles s’accordent avec ce qui s’est produit.",
      unsure:
        "Peut-être : aucun défaut n’apparaît, mais ces cas ne suffisent pas pour en être sûr.",
      tooHigh: "Non, elles sont trop élevées.",
      tooLow: "Non, elles sont trop basses.",
      extreme:
        "Non, elles sont trop tranchées : les fortes sont trop fortes, et les faibles trop faibles.",
      timid:
        "Non, elles sont trop prudentes : les fortes sont trop faibles, et les faibles trop fortes.",
      uneven: "Pas partout : certaines sont loin de ce qui s’est produit.",
    },
    also: {
      extreme: "Elles sont aussi trop tranchées : le modèle est plus sûr de lui qu’il ne devrait.",
      timid: "Elles sont aussi trop prudentes : le modèle pourrait être plus sûr de lui.",
    },
    mean: (predicted, observed) =>
      `En moyenne, le modèle annonce ${predicted}, et ${observed} des cas sont positifs.`,
    meanConfidence: (predicted, observed) =>
      `En moyenne, le modèle donne ${predicted} à sa classe favorite, qui est la bonne pour ${observed} des cas.`,
    recalibrationHelps: (before, after) =>
      `Une recalibration serait utile. Sur des cas qui n’ont pas servi à l’ajuster, elle abaisse le score de Brier de ${before} à ${after}.`,
    recalibrationFails: (before, after) =>
      `Une recalibration simple n’aiderait pas. Sur des cas qui n’ont pas servi à l’ajuster, le score de Brier passe de ${before} à ${after}.`,
    recipe: (intercept, slope) =>
      `Pour recalibrer, remplacez logit(p) par a + b × logit(p), avec a = ${intercept} et b = ${slope}.`,
    certain: (total) =>
      `Pour ${cases(total)}, la probabilité vaut exactement 0 ou 1. Elle est un peu écartée de cette borne pour calculer la pente et l’ordonnée.`,
  },
  goal: {
    aims: {
      recall: (target) => `détecter au moins ${target} des cas positifs`,
      precision: (target) => `viser juste pour au moins ${target} des cas signalés`,
      specificity: (target) => `reconnaître au moins ${target} des cas négatifs`,
      capacity: (target) => `signaler au plus ${target} cas`,
      cost: (target) =>
        `réduire le coût des erreurs, un cas manqué coûtant ${target} fois une fausse alerte`,
      f1: () => "maximiser le F1",
      youden: () => "maximiser l’indice de Youden",
      fixed: () => "garder un seuil fixé à l’avance",
    },
    atLeast: (threshold) => `Signalez un cas dès que son score atteint ${threshold}.`,
    complemented: (column) => `Ce score vaut 1 moins la valeur de votre colonne ${quoted(column)}.`,
    atMost: (threshold) => `Signalez un cas quand sa valeur ne dépasse pas ${threshold}.`,
    asGiven: "Les décisions sont déjà prises : il n’y a pas de seuil à choisir.",
    catches: (recall) => `Attendez-vous à détecter ${recall} des cas positifs.`,
    clears: (specificity) => `Parmi les négatifs, ${specificity} sont reconnus.`,
    verdicts: {
      met: (reached) =>
        `Avec ${reached}, l’objectif est atteint : tout l’intervalle est au-dessus.`,
      likely: (reached) =>
        `Avec ${reached}, l’objectif est atteint, mais l’intervalle descend en dessous. Pour garder une marge, visez plus haut.`,
      short: (reached) =>
        `Avec ${reached}, le résultat reste sous l’objectif, d’un écart que le hasard peut expliquer. Pour garder une marge, visez plus haut.`,
      missed: (reached) =>
        `L’objectif n’est pas atteint : sur les cas qui n’ont pas servi au choix, le résultat est ${reached}.`,
    },
    optimism: (figure, optimistic, honest) =>
      `L’indicateur « ${figure} » vaut ${optimistic} sur les cas qui ont servi à choisir le seuil, un chiffre souvent optimiste. Le chiffre honnête, mesuré sur d’autres cas, est ${honest}.`,
    noOptimism: (figure, honest) =>
      `L’indicateur « ${figure} » vaut ${honest} sur les cas qui ont servi à choisir le seuil. Ce chiffre aurait pu être optimiste, mais il est le même sur d’autres cas.`,
    flagged: (total) => `Jugé honnêtement, ce choix signale ${cases(total)}.`,
    everyone: "Tous les cas sont alors signalés : le modèle n’apporte rien ici.",
    noOne: "Aucun cas n’est alors signalé.",
    wanders: (from, to) =>
      `Un autre échantillon de même taille aurait pu placer le seuil entre ${from} et ${to}.`,
    unjudged:
      "On ignore ce qu’il donnerait sur de nouveaux cas : une classe d’un seul cas ne peut pas à la fois choisir un seuil et le juger.",
    oneClass: "Aucun seuil ne peut être choisi, car tous les cas sont de la même classe.",
    oneClassInValidation:
      "Aucun seuil ne peut être choisi, car tous les cas de validation sont de la même classe.",
    nobody: "Pour cet objectif, aucun seuil ne fait mieux que de ne signaler personne.",
    unreachable: (aim) =>
      `Avec ces scores, aucun seuil ne permet à la fois de détecter un cas positif et de ${aim}. Essayez un objectif plus modeste.`,
    useful: (from, to) =>
      `Le modèle vaut nettement mieux que de signaler tout le monde ou personne si vous agissez à partir d’un risque ${from === to ? `de ${from}` : `compris entre ${from} et ${to}`}.`,
    uncorrected: "Cela vaut avant toute recalibration.",
    neverUseful:
      "À aucun niveau de risque le modèle ne vaut nettement mieux que de signaler tout le monde ou personne.",
    perThousand: (prevalence, { tp, fn, fp }) =>
      `Sur ${count(1000)} personnes dont ${prevalence} sont positives, comptez environ ${count(tp)} ${plural(tp, { one: "cas détecté", other: "cas détectés" })}, ${count(fn)} ${plural(fn, { one: "manqué", other: "manqués" })} et ${count(fp)} ${plural(fp, { one: "fausse alerte", other: "fausses alertes" })}.`,
  },
  groups: {
    noDecisions: "Il n’y a pas d’erreurs à examiner tant qu’un seuil n’a pu être choisi et jugé.",
    inFolds:
      "Pour que ces comptes soient honnêtes, chaque cas est jugé avec un seuil choisi sans lui. Sa décision peut donc différer de celle du seuil conseillé.",
    mistakes: (wrong, total) => `Il se trompe sur ${cases(wrong)}, parmi ${count(total)}.`,
    noGroups:
      "Pour comparer aussi des groupes, ajoutez à votre fichier une colonne comme le sexe ou l’hôpital.",
    worse: {
      recall: (group, own, rest) =>
        `Il manque plus de cas positifs dans le groupe ${quoted(group)} : il en détecte ${own}, contre ${rest} ailleurs.`,
      specificity: (group, own, rest) =>
        `Il donne plus de fausses alertes dans le groupe ${quoted(group)} : il y reconnaît ${own} des cas négatifs, contre ${rest} ailleurs.`,
      accuracy: (group, own, rest) =>
        `Il se trompe davantage dans le groupe ${quoted(group)} : il y a raison pour ${own} des cas, contre ${rest} ailleurs.`,
    },
    alsoWorse: (names, total) => `Il fait aussi nettement moins bien pour ${someOf(names, total)}.`,
    noGap: (column) =>
      `Selon ${quoted(column)}, aucun groupe n’est nettement moins bien servi que les autres. Cela ne prouve pas qu’ils sont à égalité.`,
    tooSmall: (column) =>
      `Selon ${quoted(column)}, il n’y a pas deux groupes assez grands pour être comparés.`,
    small: (names, total) =>
      `Pour certaines mesures, ${someOf(names, total)} ${plural(total, { one: "compte", other: "comptent" })} trop peu de cas pour conclure.`,
    manyLooks:
      "Parmi plusieurs groupes, l’un peut se distinguer par hasard : confirmez-le sur de nouveaux cas.",
  },
};
