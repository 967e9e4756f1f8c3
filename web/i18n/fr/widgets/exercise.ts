import type { Text } from "../../en/widgets/exercise.ts";
import { format } from "../format.ts";
import { byHand, features } from "./exercise/by-hand.ts";
import { judgement } from "./exercise/judgement.ts";
import { line } from "./exercise/line.ts";
import { mistakes } from "./exercise/mistakes.ts";
import { ownCases } from "./exercise/own-cases.ts";
import { statements } from "./exercise/statements.ts";

const { count, number, plural } = format;

const titles = {
  0: "Toute la fiche",
  1: "1. Du score à la décision",
  2: "2. Ce que coûte une prédiction",
  3: "3. La matrice de confusion",
  4: "4. Déplacer le seuil",
  5: "5. La courbe ROC et son aire",
  6: "6. Une maladie rare",
  7: "7. Choisir une métrique",
  8: "8. Vrai ou faux ?",
  9: "9. La droite des moindres carrés",
};

const screening =
  "Un outil dépiste le paludisme chez huit patients. Il donne à chacun une probabilité p ; le laboratoire établit ensuite y = 1 (malade) ou y = 0 (sain).";

export const text: Text = {
  title: "Fiche d’exercices",
  parameters: {
    exercise: { label: "Exercice", options: titles },
    only: { label: "Seulement ces exercices" },
    marking: {
      label: "Ce qui compte",
      options: {
        last: "La dernière réponse",
        first: "Le premier essai",
        best: "Le meilleur essai",
        hints: "Le meilleur essai, moins un coût par indice",
      },
    },
    hintCost: { label: "Coût d’un indice" },
    solutions: { label: "Les étudiants peuvent ouvrir les solutions" },
    variant: { label: "Variante" },
    cases: { label: "Vos propres cas" },
    sheet: { label: "Nom de la fiche" },
    remember: { label: "Conserver le travail dans ce navigateur" },
    paper: { label: "À imprimer", options: { blank: "Fiche vierge", key: "Corrigé" } },
    copies: { label: "Nombre de variantes" },
  },
  intros: (f) => ({
    1: `Un modèle logistique estime un risque de maladie à partir de trois mesures standardisées. Sa constante vaut b\u00a0=\u00a0${f.intercept}.`,
    2: `Un modèle a donné à quatre patients une probabilité p d’être malade ; y = 1 signifie malade. La perte d’un patient vaut ${"−y ln(p) − (1 − y) ln(1 − p)".replaceAll(" ", "\u00a0")}.`,
    3: screening,
    4: `${screening} Ce sont les patients de l’exercice 3 ; seul le seuil change.`,
    5: `${screening} Ce sont les patients de l’exercice 3, cette fois à tous les seuils.`,
    6: `Sur ${f.screened} personnes dépistées, ${f.rareIll} sont malades. Le modèle B a une exactitude de ${f.accuracy} et un rappel de ${f.recall}.`,
    7: "La bonne métrique dépend de ce que coûte chaque erreur.",
    8: "Prononcez-vous sur chaque affirmation. Une expérience permet de trancher.",
    9: "Une infirmière note l’âge x et le poids y de cinq enfants. Vous allez trouver la droite qui prédit le mieux le poids à partir de l’âge.",
  }),
  questions: (f) => ({ ...byHand(f), ...judgement(f), ...line(f) }),
  statements,
  mistakes,
  ownCases,
  features,
  classes: ["sain", "malade"],
  terms: {
    feature: "Mesure",
    weight: "Poids",
    value: "Valeur",
    term: "Terme",
    z: "Score z",
    p: "Probabilité p",
    patient: "Patient",
    threshold: "Seuil",
    decision: "Décision",
    cell: "Case",
    loss: "Perte",
    meanLoss: "Log-loss",
    changed: "Change",
    tpr: "TVP",
    fpr: "TFP",
    child: "Enfant",
    age: "Âge x (ans)",
    childWeight: "Poids y (kg)",
    true: "Vrai",
    false: "Faux",
  },
  score: (points, total) => `Votre note : ${number(points, 3)} sur ${count(total)}.`,
  points: (points, total) =>
    `Pour l’instant, vous avez ${number(points, 3)} de ces ${count(total)} points.`,
  howTo:
    "Calculez à la main, puis vérifiez. Écrivez 0,75, 3/4 ou 75 %, en arrondissant au besoin à deux ou trois décimales.",
  positive: "Positif signifie malade, prédit quand p ≥ seuil.",
  next: (title) => `Suite : ${title}`,
  answered: (title) => `${title} (terminé)`,
  credit:
    "La structure des exercices 1 à 7 et leurs nombres dans la variante 0 suivent une fiche d’El Hadji Bassirou Touré (UCAD).",
  check: "Vérifier",
  hint: "Indice",
  back: "← Retour",
  onward: "Suite →",
  reveal: "Voir la solution",
  revealLocks: "Renoncer et voir la solution",
  solution: "Solution",
  explore: "Le voir dans une expérience",
  attempts: (attempts) =>
    `${count(attempts)} ${plural(attempts, { one: "essai", other: "essais" })}`,
  verdicts: {
    right: "C’est juste.",
    followed: "C’est cohérent avec votre réponse précédente, qui est à revoir.",
    followedThen: "C’était cohérent avec ce que vous aviez répondu plus haut.",
    wrong: "Ce n’est pas cela.",
  },
  or: "Autre cause possible :",
  otherMetric: (name, meaning) => `« ${name} » répond à une autre question. ${meaning}`,
  unanswered: (blanks) => `Reste à compléter : ${count(blanks)}.`,
  refusals: {
    empty: "Donnez d’abord une réponse.",
    unreadable:
      "Cette réponse est illisible, et ne compte pas comme un essai. Écrivez par exemple 0,75, 3/4, 75 % ou « indéfini ».",
    unfinished: "Menez la courbe jusqu’à (1 ; 1). Cela ne compte pas comme un essai.",
  },
  staircase: {
    name: "Courbe ROC à tracer",
    keys: "Appuyez sur la grille ou sur les boutons. Au clavier, utilisez les flèches, et Retour arrière pour annuler.",
    up: "Monter",
    right: "À droite",
    back: "Reculer",
    at: (fpr, tpr) => `Au point TFP = ${fpr}, TVP = ${tpr}`,
  },
  work: {
    title: "Enregistrer ou ouvrir votre travail",
    kept: "Votre travail est conservé dans ce navigateur. Un fichier permet de l’emporter.",
    notKept:
      "Ce navigateur ne peut pas conserver votre travail. Enregistrez-le ou copiez-le avant de partir.",
    stuck:
      "Le travail conservé dans ce navigateur est illisible : vos nouvelles réponses n’y sont donc pas gardées.",
    discard: "L’effacer et garder mes nouvelles réponses",
    save: "Enregistrer un fichier",
    copy: "Copier le texte",
    open: "Ouvrir un fichier",
    paste: "Ou collez le texte enregistré",
    openText: "Ouvrir ce texte",
    opened: "Votre travail est ouvert.",
    clear: "Recommencer",
    cleared: "Vos réponses sont effacées.",
    undo: "Annuler",
  },
  trueOrFalse: "Vrai ou faux ?",
  truth: { true: "L’affirmation est vraie.", false: "L’affirmation est fausse." },
  bank: {
    howTo:
      "Écrivez des nombres décimaux, arrondis au millième. Si une valeur n’existe pas, écrivez « indéfini ».",
    staircase: "Écrivez ses pas sans espace : H vers le haut et D vers la droite, comme dans HHDH…",
    steps: ["D", "H"],
  },
  print: {
    title: "Variantes et impression",
    print: "Imprimer",
    save: "Enregistrer la page à imprimer",
    blocked: "Cette page bloque l’impression. Enregistrez plutôt la page à imprimer.",
    howTo:
      "Donnez des fractions, ou arrondissez à trois décimales. Positif signifie malade, prédit quand p ≥ seuil.",
    student: "Nom",
    among: (options) => `Au choix : ${format.list(options, "disjunction")}.`,
  },
};
