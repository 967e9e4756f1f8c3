import type { Text } from "../../en/widgets/regression.ts";
import { format } from "../format.ts";
import { regressionParameters } from "./regression/parameters.ts";

const { count, number, plural } = format;
const [creams, burns, heat] = ["Glaces vendues", "Coups de soleil", "Température (°C)"];

export const text: Text = {
  title: "La régression linéaire",
  parameters: regressionParameters,
  points: "Points",
  leastSquares: "Moindres carrés",
  residuals: "Résidus",
  slope: "pente",
  intercept: "Constante",
  train: "Entraînement",
  test: "Test",
  drawAgain: "Nouveau tirage",
  place: (x, y) => `x = ${number(x)} ; y = ${number(y)}`,
  constantX:
    "Il n’y a pas de droite des moindres carrés, car x ne varie pas : les points sont sur une même verticale.",
  constantY: "r et R² ne sont pas définis, car y ne varie pas.",
  extrapolated:
    "Cette prédiction sort des valeurs observées : rien ne dit que le modèle y tient encore.",
  newCase: ({ low, high }) =>
    `Pour un nouveau cas, l’intervalle à 95 % va de ${number(low)} à ${number(high)}.`,
  farIntercept: "La constante est la prédiction en 0, qui peut être loin de tout cas réel.",
  invented: "Les points sont inventés.",
  allRows: (rows) => `Ajusté et évalué sur les ${count(rows)} lignes.`,
  split: (train, test, seed) =>
    test > 0
      ? `${count(train)} lignes d’entraînement et ${count(test)} de test (graine ${seed}).`
      : `Ajusté et évalué sur les ${count(train)} lignes.`,
  causes: {
    constant: (names) => `Hors du modèle, faute de varier à l’entraînement : ${names}.`,
    collinear: (names) =>
      `Hors du modèle pour colinéarité (combinaison des colonnes précédentes) : ${names}.`,
    noRowsLeft: (names) =>
      `Il y a moins de lignes d’entraînement que de coefficients ; l’ajustement est déjà exact sans : ${names}.`,
    nearlyCollinear: (names) =>
      `Presque colinéaires : ${names}. Peu ou pas pénalisés, leurs coefficients peuvent être énormes et se compenser.`,
  },
  line: {
    title: "Chaque résidu, au carré",
    manyTitle: "Les points, regroupés là où ils se pressent",
    axes: ["Surface x (m²)", "Prix y (milliers)"],
    yours: "Votre droite",
    ends: ["Bout gauche de votre droite", "Bout droit de votre droite"],
    point: (index) => `Point ${index} (Suppr le retire)`,
    centre: "point moyen",
    add: "Ajouter un point",
    remove: "Retirer le dernier",
    area: "Somme des carrés",
    ownResiduals: "Vos résidus",
    attempt: (equation, error) =>
      `Avec votre droite, ${equation}, la somme des carrés vaut ${number(error)}. Jusqu’où la ferez-vous descendre ?`,
    against: (own, least, equation) =>
      `Votre somme des carrés vaut ${number(own)}. Celle des moindres carrés, ${equation}, vaut ${number(least)} : aucune droite ne fait moins.`,
    predicts: (equation, x, y) => `En x = ${number(x)}, la droite ${equation} prédit ${number(y)}.`,
    through: (x, y) =>
      `La droite passe par le point moyen du nuage : (${number(x)} ; ${number(y)}). Ses résidus sont donc de somme nulle, ce que rien n’impose aux vraies erreurs.`,
    squares: "Un résidu est l’écart vertical entre la droite et un point.",
    invitation:
      "Déplacez un point ou un bout de votre droite. Un clic ajoute un point ; la touche Suppr le retire.",
    nearlyUpright: "x varie à peine : la pente peut être énorme, et ne veut pas dire grand-chose.",
    divisor: "La variance et la covariance sont divisées par n.",
  },
  look: {
    quartet: (equation, r) =>
      `Quatre jeux de données, une même droite, ${equation}, et une même corrélation, r = ${r}. La droite ne convient qu’au premier : regardez avant d’ajuster.`,
    noTrend: (slope, { low, high }) =>
      `Ici, y ne dépend pas de x ; les moindres carrés trouvent pourtant une pente de ${number(slope, 2)}. Son intervalle à 95 %, de ${number(low, 2)} à ${number(high, 2)}, ${low <= 0 && high >= 0 ? "contient 0 : le hasard suffit à l’expliquer" : "ne contient pas 0, ce qui arrive une fois sur vingt"}.`,
    commonCause: (before, after) =>
      `Glaces et coups de soleil vont de pair (r = ${before}), sans que les unes causent les autres : la chaleur explique les deux. À température égale, r = ${after}.`,
    panels: {
      quartet: [
        ["Jeu 1", "Une droite et du bruit : elle convient."],
        ["Jeu 2", "Une courbe : la droite ne convient pas."],
        ["Jeu 3", "Un point aberrant incline la droite."],
        ["Jeu 4", "Un seul point fait toute la pente."],
      ],
      noTrend: [
        [
          "Un nuage sans tendance",
          "Les moindres carrés donnent toujours une droite. Refaites un tirage, ou ajoutez des lignes.",
        ],
      ],
      commonCause: [
        ["Ce qu’on voit", "La faute aux glaces ?", creams, burns],
        ["Cause cachée", "La chaleur fait vendre des glaces…", heat, creams],
        ["Même cause", "… et rougir les peaux.", heat, burns],
        [
          "Sans la chaleur",
          "Ce que la température n’explique pas.",
          "Glaces en plus",
          "Coups de soleil en plus",
        ],
      ],
    },
    builtIn: "Ces exemples sont fixes ; les autres vues utilisent vos données.",
  },
  outliers: {
    title: "Éloignez le point",
    without: "Sans le point",
    sentence: (without, leastSquares, huber) =>
      `Un seul point fait passer la pente des moindres carrés de ${number(without, 3)} à ${number(leastSquares, 3)}. Celle de Huber vaut ${number(huber, 3)}.`,
    lesson:
      "Au carré, un grand résidu l’emporte sur tous les autres. La perte de Huber ne le compte qu’en proportion de sa taille. Une pénalité garde les carrés : elle n’y remédie pas.",
    leverage: "Loin à gauche ou à droite, un point fait levier : assez loin, même Huber le suit.",
    method:
      "La perte de Huber est quadratique jusqu’à 1,35 fois une échelle, elle aussi ajustée, puis linéaire.",
    third: "Le troisième jeu d’Anscombe, dont le point aberrant peut bouger.",
    added: "Un point est ajouté à vos lignes, d’abord sur leur point moyen.",
  },
  houses: {
    trained: (r2, rmse) =>
      `Sur ses lignes d’entraînement, le modèle obtient R² = ${r2} et une erreur typique (RMSE) de ${number(rmse)}.`,
    tested: (r2, rmse) =>
      `Sur des lignes qu’il n’a jamais vues, R² = ${r2} et la RMSE vaut ${number(rmse)}.`,
    flatTest: "indéfini (y n’y varie pas)",
    agreement: "Prédit et réel",
    predicted: "Prédit",
    actual: "Réel",
    addProduct: "Ajouter un produit…",
    coefficients: "Coefficients",
    bounds: ["Intervalle à 95 %, de", "à"],
    leftOut: "hors du modèle",
    units: (outcome) =>
      `Chaque β est la variation de « ${outcome} » pour une unité de plus dans sa colonne, toutes choses égales par ailleurs.`,
    baselines: (levels) => `Modalité de référence : ${levels}.`,
    noSpareRow: "Il ne reste aucune ligne pour estimer des intervalles.",
    penalisedMargins:
      "Une pénalité biaise les coefficients : ils n’ont pas d’intervalles classiques.",
    firstRows: "Les premières lignes d’entraînement de y = Xβ + ε",
    row: "Ligne",
    residual: "Résidu",
    errorsAndResiduals:
      "Chaque ligne de X, multipliée par β, donne une prédiction. Les erreurs ε autour du vrai β restent inconnues ; les résidus y − Xβ, autour du β ajusté, les estiment.",
    unseenRows: (rows) =>
      `${count(rows)} ${plural(rows, { one: "ligne de test a", other: "lignes de test ont" })} une catégorie absente de l’entraînement ; elle compte comme la première.`,
    unseenCase:
      "Cette catégorie est absente de l’entraînement. Le modèle la traite comme la première.",
    choosePenalty: "Choisissez une pénalité pour voir les coefficients rétrécir quand α grandit.",
    penalised: (name, alpha) =>
      `Pénalité ${name} sur les colonnes standardisées, α = ${number(alpha)}.`,
    causation: "Un coefficient mesure une association, et non une cause.",
  },
  overfitting: {
    errors: (degree, train, test) =>
      `Au degré ${degree}, l’erreur typique (RMSE) vaut ${number(train, 3)} à l’entraînement${test === undefined ? "" : ` et ${number(test, 3)} sur les lignes de test`}.`,
    best: (degree) => `L’erreur de test est la plus faible au degré ${degree}.`,
    zeros: (zeros, all) =>
      `Le lasso annule ${zeros} ${plural(zeros, { one: "coefficient", other: "coefficients" })} sur ${all}.`,
    largest: (size) => `Plus grand coefficient : ${number(size)}.`,
    curve: "La courbe ajustée",
    polynomial: "Polynôme",
    byDegree: "L’erreur selon le degré",
    wave: "Points inventés : sin(2πx) et du bruit.",
    scaled:
      "Les puissances de x sont standardisées sur les lignes d’entraînement ; la constante n’est pas pénalisée.",
  },
  penalty: {
    path: "Chemins des coefficients",
    standardised: "Coefficient standardisé",
    lesson: {
      none: "Un degré plus élevé colle toujours mieux aux lignes d’entraînement, bruit compris.",
      ridge: "Ridge rétrécit tous les coefficients ensemble.",
      lasso: "Le lasso ramène des coefficients exactement à 0.",
    },
  },
};
