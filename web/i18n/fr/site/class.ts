import type { ClassText } from "../../en/site/class.ts";
import { format } from "../format.ts";

const { count, number, plural } = format;

const students = (many: number) =>
  `${count(many)} ${plural(many, { one: "étudiant", other: "étudiants" })}`;
const have = (many: number) => plural(many, { one: "a", other: "ont" });

export const text: ClassText = {
  welcome:
    "Confiez à cette page les copies de vos étudiants. Elle les corrige, et vous montre ce qu’ils ont mal compris.",
  noWorkYet: "Pas encore de copies ?",
  setHomework: "Donner un devoir",
  privacy:
    "Rien ne quitte cet appareil, et aucun nom n’est conservé sans votre accord. Les notes sont recalculées ici, à partir des réponses. Les étudiants pourraient retrouver le corrigé : ce n’est donc pas un examen sûr.",
  working: "Correction en cours…",
  homework: "Devoir",
  untitled: "Devoir sans titre",
  counted: (many) =>
    many > 0
      ? `${count(many)} ${plural(many, { one: "copie est comptée", other: "copies sont comptées" })}.`
      : "Aucune copie n’est encore comptée.",
  needsLesson: (title) =>
    `« ${title} » a été écrit dans l’éditeur de leçons. Ajoutez aussi son fichier (HTML ou SCORM), pour que cette page en connaisse les questions.`,
  otherRules: (names) =>
    `Ces étudiants ont ouvert le devoir avec d’autres réglages que le reste de la classe, et sont notés comme les autres : ${names}.`,
  handedAt: (time) => `Rendu le ${format.moment(time)}`,
  more: (many) => `En voir ${count(many)} de plus`,
  keep: "Conserver cette classe, avec ses noms, dans ce navigateur",
  notKept:
    "Ce navigateur manque de place pour conserver la classe, ou ne le permet pas. Enregistrez les notes avant de partir.",
  clear: "Effacer cette classe",
  cleared: "La classe est effacée.",
  undo: "Annuler",
  example: {
    show: "Voir un exemple de classe",
    invented: "Cette classe est inventée, tout comme ses réponses.",
    close: "Fermer l’exemple",
    title: "Exemple de devoir",
    student: (place) => `Étudiant ${place}`,
  },
  intake: {
    drop: "Déposez les fichiers ici : un par un, dans un dossier, ou dans l’archive zip des travaux remis sur Moodle.",
    files: "Choisir des fichiers",
    folder: "Choisir un dossier",
    paste: "Ou collez toute une conversation, avec les codes qu’elle contient",
    read: "Lire les codes",
    pasted: "Texte collé",
    more: "Ajouter des copies",
  },
  ranking: {
    title: "Ce qu’ils ont mal compris",
    none: "Aucune réponse fausse ne correspond à une erreur connue.",
    of: (many, all, atFirst) => `sur ${count(all)} ${have(many)}${atFirst ? " d’abord" : ""}`,
    semicolon: " ; ",
    still: (many) =>
      many > 0
        ? `${count(many)} le ${plural(many, { one: "fait", other: "font" })} encore`
        : "plus personne ne le fait",
    since: (many) => `, et ${count(many)} de plus l’${have(many)} fait ensuite`,
    answered: "répondu",
    guessed: "prédit",
    cure: "Montrer la scène",
    who: "Qui ?",
    stillNames: "Encore :",
    mendedNames: "Plus maintenant :",
    key: { still: "le fait encore", mended: "ne le fait plus", never: "ne l’a jamais fait" },
    guesses: "Ce à quoi ils s’attendaient",
    aboutGuesses:
      "Ces prédictions fausses ont précédé l’explication. Elles ne coûtent aucun point.",
  },
  misconceptions: {
    signs: "perdu un signe dans le score linéaire",
    termAdded: "additionné un poids et sa valeur au lieu de les multiplier",
    forgottenIntercept: "oublié la constante dans le score linéaire",
    sigmoidOfOpposite: "donné la probabilité de l’autre classe",
    scoreForProbability: "pris le score linéaire pour une probabilité",
    doubt: "pris un score extrême pour un score incertain",
    lossTerm: "gardé le mauvais terme de la log-loss",
    lossSign: "donné une perte négative",
    decimalLogarithm: "utilisé le logarithme décimal",
    cheapestForCostliest: "pris la meilleure prédiction pour la plus coûteuse",
    sumForMean: "donné une somme au lieu d’une moyenne",
    strictThreshold: "déclaré négatif un score égal au seuil",
    errorsSwapped: "échangé les faux positifs et les faux négatifs",
    classesSwapped: "pris les sujets sains pour la classe positive",
    accuracy: "compté les mauvaises cases dans l’exactitude",
    accuracyAndPrecision: "confondu l’exactitude et la précision",
    precisionAndRecall: "échangé la précision et le rappel",
    metricMeaning: "associé une question à la mauvaise métrique",
    specificityForRecall: "donné la spécificité au lieu du rappel",
    undefinedMetric: "mal jugé quand une métrique est indéfinie",
    plainMeanForF1: "pris le F1 pour une moyenne ordinaire",
    f1WithoutTwo: "oublié le facteur 2 du F1",
    everyAlert: "cru qu’un nouveau seuil change toutes les alertes",
    higherMissesLess: "cru qu’un seuil plus haut manque moins de cas",
    rateDenominator: "divisé un taux de la courbe ROC par le mauvais total",
    specificityForFpr: "donné la spécificité au lieu du taux de faux positifs",
    ratesSwapped: "échangé les deux taux de la courbe ROC",
    lowestFirst: "tracé la courbe ROC en partant du score le plus bas",
    pairOrder: "confondu les paires bien et mal ordonnées",
    pairCount: "mal compté les paires d’un malade et d’un sujet sain",
    aboveDiagonal: "compté seulement l’aire au-dessus de la diagonale",
    accuracyAndAuc: "pris l’AUC pour une part de décisions justes",
    aucMeaning: "mal lu ce qu’une AUC dit d’un modèle",
    recallOfAll: "pris le rappel pour une part de toute la population",
    rebuiltMatrix: "oublié une soustraction en reconstruisant une matrice",
    uncentred: "oublié de retrancher les moyennes",
    slopeInverted: "inversé la fraction de la pente",
    intercept: "mal retenu la formule de la constante",
    lineWithoutIntercept: "prédit sans la constante",
    residualSign: "inversé le signe d’un résidu",
    writing: "mal arrondi, ou oublié un signe %",
  },
  difficulty: {
    title: "Les questions, de la plus difficile à la plus facile",
    nobody: "Personne n’y a répondu.",
    right: (first, last, answered) =>
      `${first} de réussite d’abord, ${last} à la fin · ${students(answered)}`,
  },
  written: {
    title: "Réponses rédigées",
    pointsFor: (name) => `Points pour ${name}`,
    range: (total) => `Donnez un nombre de 0 à ${number(total)}.`,
  },
  marks: {
    title: "Les notes",
    average: (mean, median, total) =>
      `La moyenne est de ${format.decimal(mean, 1)} sur ${count(total)}, et la médiane de ${format.decimal(median, 1)}.`,
    between: (many, low, high) => `${students(many)} de ${low} à ${high}.`,
    nothingMarked: "Ce devoir n’a aucune question notée.",
    openOne: "Choisissez un nom pour voir sa copie.",
    name: "Nom",
    number: "Numéro d’étudiant",
    mark: "Note",
    markOutOf: (title, total) => `${title || "Note"} (sur ${total})`,
    plainSheet:
      "Fiche d’exercices enregistrée. En version 1, elle ne contient que les dernières réponses",
    saveSpreadsheet: "Enregistrer pour un tableur (CSV)",
    saveMoodle: "Enregistrer pour le carnet de notes Moodle (CSV)",
    inMoodle:
      "Dans Moodle, choisissez Notes, puis Importer. Associez le numéro d’étudiant au numéro d’identification ou au nom d’utilisateur.",
    unnumbered: (many) =>
      `Moodle exige un numéro d’étudiant : son fichier laisse donc de côté ${students(many)} sans numéro.`,
    waiting: (many) =>
      `Il vous reste à noter les réponses rédigées ${many === 1 ? "d’un étudiant" : `de ${students(many)}`}. D’ici là, elles comptent pour 0.`,
  },
  setAside: {
    title: "Ce qui n’est pas compté",
    many: (many) =>
      `${count(many)} ${plural(many, { one: "élément n’est pas compté", other: "éléments ne sont pas comptés" })}`,
    count: (mark) => `Compter cette copie (${mark})`,
    reasons: {
      copy: "C’est le double d’une copie déjà comptée.",
      second:
        "Une autre copie portant ce numéro est comptée. Une seule peut l’être : la plus récente, sauf si vous choisissez.",
      otherAssignment: "Cette copie répond à un autre devoir.",
      otherVariant: "Ce ne sont pas les nombres que donne ce numéro d’étudiant.",
      nothing: "Aucune copie n’y a été trouvée.",
      tooLarge: "Ce fichier est trop gros pour être une copie, et n’a pas été ouvert.",
      damaged: "Cette copie est abîmée ou tronquée. Demandez à l’étudiant de la renvoyer.",
      newer: "Cette copie vient d’un Cutoff Lab plus récent. Ouvrez-y la page de la classe.",
    },
  },
  roster: {
    title: "Qui n’a rien rendu ?",
    paste: "Collez la liste de la classe : un étudiant par ligne, avec son numéro ou son nom",
    open: "Ouvrir une liste",
    everyone: "Tous les étudiants de la liste ont rendu leur copie.",
    missing: (many) => `Aucune copie n’est comptée pour ${students(many)}`,
    unlisted: (many) =>
      `${students(many)} ne ${plural(many, { one: "figure", other: "figurent" })} pas sur votre liste`,
    misnumbered: (many) =>
      `${students(many)} ${have(many)} donné un autre numéro que celui de votre liste`,
  },
};
