import type { Text } from "../../en/widgets/report.ts";
import { namesOf } from "../../names.ts";
import { format } from "../format.ts";
import { metrics } from "../metrics.ts";
import { parameters } from "../parameters.ts";
import { cases, findings } from "./report/findings.ts";
import { methods } from "./report/methods.ts";

const { count } = format;

export const text: Text = {
  title: "Évaluer mon modèle",
  parameters: {
    view: {
      label: "Étape",
      options: {
        data: "Prédictions",
        ranking: "Ordre",
        calibration: "Probabilités",
        goal: "Seuil",
        groups: "Erreurs",
        report: "Rapport",
      },
    },
    goal: {
      label: "Mon objectif",
      options: {
        recall: "Manquer peu de cas positifs",
        precision: "Avoir raison quand je signale un cas",
        specificity: "Donner peu de fausses alertes",
        capacity: "Signaler un nombre limité de cas",
        cost: "Réduire le coût des erreurs",
        f1: "Obtenir le meilleur F1",
        youden: "Obtenir le meilleur indice de Youden",
        fixed: "Garder un seuil fixé à l’avance",
      },
    },
    recall: { label: "Part des cas positifs à détecter" },
    precision: { label: "Part de vrais positifs parmi les cas signalés" },
    specificity: { label: "Part des cas négatifs à reconnaître" },
    capacity: { label: "Nombre maximal de cas signalés" },
    missCost: { label: "Coût d’un cas manqué, en fausses alertes" },
    threshold: parameters.threshold,
    prevalence: { label: "Sur 1\u202f000 personnes, si la part de positifs est de" },
    model: parameters.model,
    column: parameters.column,
    group: { label: "Comparer selon" },
    cell: { label: "Case de la matrice" },
    withRows: { label: "Joindre mes données au fichier" },
    seed: parameters.seed,
  },
  questions: {
    data: "Apportez vos prédictions",
    ranking: "Ordonne-t-il bien les cas ?",
    accuracy: "A-t-il souvent raison ?",
    calibration: "Ses probabilités sont-elles fiables ?",
    goal: "De quoi avez-vous besoin ?",
    groups: "Sur qui se trompe-t-il ?",
    report: "Votre rapport",
  },
  back: "← Retour",
  next: (question) => `${question} →`,
  between: (low, high) => `${low} à ${high}`,
  data: {
    needed:
      "Il vous faut un tableau qui donne, pour chaque cas, ce qui s’est vraiment produit et le score de votre modèle. Un tableau de variables convient aussi.",
    elsewhere:
      "Ce rapport porte sur les données fournies par sa page. Pour apporter un fichier, ouvrez « Vos données » dans Cutoff Lab.",
    recipes: "Comment sortir les prédictions de Python ou de R",
    from: (language) => `Depuis ${language}`,
    moreColumns:
      "Vous pouvez ajouter une colonne par autre modèle, une pour un groupe comme le sexe, et une qui range chaque cas dans le jeu de validation ou de test.",
    isExample: "Ceci est un exemple, avec de vrais patients.",
    example: "Essayer sur un exemple : les maladies du cœur →",
  },
  hints: {
    ranking:
      "Les nombres entre parenthèses forment un intervalle à 95 %, tout comme la bande autour d’une courbe. Il montre de combien le hasard du choix des cas a pu déplacer le résultat.",
    classes:
      "Le rappel d’une classe est la part de ses cas qui est retrouvée. Sa précision est la part de bonnes réponses quand le modèle la désigne. Les intervalles entre parenthèses sont à 95 %.",
    calibration:
      "Parmi les cas qui reçoivent 30 %, environ 30 % devraient être positifs. Chaque point réunit des cas de probabilités voisines, et devrait se trouver près des pointillés.",
    confidence:
      "Quand le modèle donne 80 % à sa classe favorite, il devrait avoir raison environ 8 fois sur 10. Chaque point réunit des cas, et devrait se trouver près des pointillés.",
    calibrationFigures:
      "Dans l’idéal, l’ordonnée vaut 0 et la pente 1. Le score de Brier est l’erreur quadratique moyenne des probabilités : plus il est bas, mieux c’est.",
    noCalibration:
      "Une probabilité fait une promesse vérifiable : parmi les cas qui reçoivent 30 %, environ 30 % devraient être positifs. Vous pouvez continuer sans elle.",
    fixed:
      "Ces chiffres ne sont honnêtes que si vous avez fixé le seuil avant de voir ces cas. Si vous en cherchez un bon, donnez plutôt un objectif.",
    netBenefit: "Le bénéfice net compte les cas détectés, moins un prix par fausse alerte.",
    cells:
      "Appuyez sur une case de la matrice pour en lister les cas, à commencer par ceux dont le modèle était le plus sûr. Une erreur très assurée cache parfois une étiquette fausse.",
  },
  findings,
  groups: { unknown: "inconnu" },
  thousand: {
    caught: "Détectés",
    missed: "Manqués",
    falseAlarms: "Fausses alertes",
    precision: (share) => `Parmi les personnes signalées, ${share} sont alors positives.`,
  },
  plots: {
    model: "Modèle",
    chance: "Hasard",
    scores: "Scores par classe",
    shareOfClass: "Part de la classe",
    scoresSummary: "Les scores des cas positifs, au-dessus de ceux des cas négatifs.",
    roc: "Courbe ROC",
    classRocSummary: "Une courbe pour chacune des six premières classes, contre toutes les autres.",
    precisionRecall: "Précision et rappel",
    precisionRecallSummary: "La précision qui accompagne chaque rappel, et sa bande à 95 %.",
    calibration: "Calibration",
    recalibrated: "Après recalibration",
    recalibratedSummary: "Chaque probabilité est corrigée par une droite ajustée sans elle.",
    predicted: "Probabilité prédite",
    observed: "Part observée de positifs",
    confidence: "Probabilité de la classe favorite",
    correct: "Part de bonnes réponses",
    ideal: "Idéal",
    smoothed: "Tendance",
    groups: "Groupes de cas",
    decision: "Courbe de décision",
    decisionSummary:
      "Le bénéfice net du modèle, face à celui de signaler tout le monde ou personne.",
    risk: "Risque à partir duquel vous agissez",
    netBenefit: "Bénéfice net",
    everyone: "Tout signaler",
    noOne: "Ne rien signaler",
  },
  tables: {
    figures: {
      ...namesOf(metrics),
      npv: "Valeur prédictive négative",
      positiveLikelihoodRatio: "Rapport de vraisemblance\u00a0+",
      negativeLikelihoodRatio: "Rapport de vraisemblance\u00a0−",
      calibrationIntercept: "Ordonnée de calibration",
      calibrationSlope: "Pente de calibration",
      brier: "Score de Brier",
    },
    atThreshold: "À ce seuil",
    ofScores: "Quel que soit le seuil",
    honest: "Honnête",
    optimistic: "Optimiste",
    estimate: "Valeur (intervalle à 95 %)",
    otherModels: "Les autres modèles",
    lead: (chosen) => `Avance de « ${chosen} »`,
    byClass: "Par classe",
    byGroup: (column) => `Selon « ${column} »`,
    tooSmall: "trop peu de cas",
    outOf: (part, whole) => `${count(part)} sur ${count(whole)}`,
    cases,
    moreGroups: (left) => `Groupes plus petits, non affichés : ${count(left)}.`,
    matrixInFolds: "Matrice en validation croisée",
    calls: ["Non signalé", "Signalé"],
    called: (name) => `Prédit « ${name} »`,
    cell: (truth, call, total) => `En réalité « ${truth} » · ${call} · ${cases(total)}`,
    line: "Ligne du fichier",
    row: "Cas n°",
  },
  form: {
    intro: (total) =>
      `Les résultats obtenus sur ces ${cases(total)} sont rédigés en deux pages. Ajoutez un titre, votre nom et vos raisons, puis imprimez-les ou enregistrez-les.`,
    title: "Titre",
    author: "Votre nom",
    justification: "Pourquoi cet objectif ?",
    conclusion: "Qu’en concluez-vous, et pourquoi ?",
    prompt: "Que coûte un cas manqué ? Et une fausse alerte ?",
    otherData: (name) =>
      `Vous avez écrit ceci pour ${name ? `« ${name} »` : "d’autres données"}. Les données ne sont jamais gardées d’une visite à l’autre.`,
    erase: "Effacer",
    notKept: "Ce navigateur ne gardera pas votre texte. Enregistrez le rapport avant de partir.",
    print: "Imprimer, ou créer un PDF",
    save: "Enregistrer en HTML",
    cannotPrint:
      "Cette page n’a pas le droit d’imprimer. Enregistrez le rapport, puis imprimez ce fichier.",
    preview: "Les deux pages du rapport",
  },
  paper: {
    untitled: "Évaluation d’un modèle",
    intervals: "Les intervalles entre parenthèses sont à 95 %.",
    threshold: "Quel seuil retenir ?",
    goal: (aim) => `L’objectif est de ${aim}.`,
    justification: "Justification de l’auteur",
    methods: "Méthodes",
    script: "Un script Python qui retrouve les principaux résultats",
    rows: "Les cas",
  },
  methods,
};
