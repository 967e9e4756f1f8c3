import type { Margin } from "../../../engine/calls.ts";
import type { Translated } from "../../language.ts";
import { format } from "../format.ts";
import { regressionParameters } from "./regression/parameters.ts";

const { count, number, plural } = format;
const [creams, burns, heat] = ["Ice creams sold", "Cases of sunburn", "Temperature (°C)"];

export const text = {
  title: "Linear regression",
  parameters: regressionParameters,
  points: "Points",
  leastSquares: "Least squares",
  residuals: "Residuals",
  slope: "slope",
  intercept: "Intercept",
  train: "Training rows",
  test: "Test rows",
  drawAgain: "Draw again",
  place: (x: number, y: number) => `x = ${number(x)}, y = ${number(y)}`,
  constantX:
    "There is no least-squares line, because x does not vary: the points stand on one vertical.",
  constantY: "r and R² are undefined, because y does not vary.",
  extrapolated:
    "This prediction lies outside the observed values: nothing says that the model holds there.",
  newCase: ({ low, high }: Margin) =>
    `The 95% interval for one new case runs from ${number(low)} to ${number(high)}.`,
  farIntercept: "The intercept is the prediction at 0, which can lie far from any real case.",
  invented: "The points are invented.",
  allRows: (rows: number) => `Fitted and scored on all ${count(rows)} rows.`,
  split: (train: number, test: number, seed: number) =>
    test > 0
      ? `${count(train)} training rows and ${count(test)} test rows (seed ${seed}).`
      : `Fitted and scored on all ${count(train)} rows.`,
  causes: {
    constant: (names: string) => `Left out for not varying on the training rows: ${names}.`,
    collinear: (names: string) =>
      `Left out as collinear (a combination of earlier columns): ${names}.`,
    noRowsLeft: (names: string) =>
      `There are fewer training rows than coefficients, so the fit is already exact without: ${names}.`,
    nearlyCollinear: (names: string) =>
      `Nearly collinear: ${names}. With little or no penalty, their coefficients can be huge and cancel out.`,
  },
  line: {
    title: "Each residual, squared",
    manyTitle: "The points, grouped where they crowd",
    axes: ["Area x (m²)", "Price y (thousands)"],
    yours: "Your line",
    ends: ["Left end of your line", "Right end of your line"],
    point: (index: number) => `Point ${index} (Delete removes it)`,
    centre: "centre",
    add: "Add a point",
    remove: "Remove the last",
    area: "Sum of squares",
    ownResiduals: "Your residuals",
    attempt: (equation: string, error: number) =>
      `Your line, ${equation}, leaves squares that add up to ${number(error)}. How small can you make them?`,
    against: (own: number, least: number, equation: string) =>
      `Your squares add up to ${number(own)}. Least squares, ${equation}, leaves ${number(least)}: no line leaves less.`,
    predicts: (equation: string, x: number, y: number) =>
      `At x = ${number(x)}, the line ${equation} predicts ${number(y)}.`,
    through: (x: number, y: number) =>
      `The line passes through the centre of the cloud: mean x = ${number(x)}, mean y = ${number(y)}. So its residuals add up to 0, as true errors need not.`,
    squares: "A residual is the vertical gap from the line to a point.",
    invitation:
      "Drag a point or an end of your line. Click to add a point; the Delete key removes it.",
    nearlyUpright: "x barely varies, so the slope can be enormous and means little.",
    divisor: "Variance and covariance divide by n.",
  },
  look: {
    quartet: (equation: string, r: string) =>
      `Four data sets share one line, ${equation}, and one correlation, r = ${r}. The line suits only the first: look before you fit.`,
    noTrend: (slope: number, { low, high }: Margin) =>
      `Here y ignores x, yet least squares finds a slope of ${number(slope, 2)}. Its 95% interval, ${number(low, 2)} to ${number(high, 2)}, ${low <= 0 && high >= 0 ? "holds 0: chance explains it" : "misses 0, as happens once in twenty draws"}.`,
    commonCause: (before: string, after: string) =>
      `Ice creams go with sunburn (r = ${before}), but neither causes the other: heat drives both. At equal temperature, r = ${after}.`,
    /** Title, note, and the names of the axes. */
    panels: {
      quartet: [
        ["Set 1", "A line with noise: the fit is fair."],
        ["Set 2", "A curve: a line is the wrong model."],
        ["Set 3", "One outlier tilts the line."],
        ["Set 4", "One point makes the whole slope."],
      ],
      noTrend: [
        ["A cloud with no trend", "Least squares always returns a line. Draw again, or add rows."],
      ],
      commonCause: [
        ["What you see", "Does ice cream burn?", creams, burns],
        ["Hidden cause", "Hot days sell ice creams…", heat, creams],
        ["Same cause", "…and bring sunburn.", heat, burns],
        ["Heat removed", "What temperature does not explain.", "Extra ice creams", "Extra sunburn"],
      ],
    },
    builtIn: "These examples are fixed; the other views use your data.",
  },
  outliers: {
    title: "Drag the point away",
    without: "Without the point",
    sentence: (without: number, leastSquares: number, huber: number) =>
      `One point takes the least-squares slope from ${number(without, 3)} to ${number(leastSquares, 3)}. The Huber slope is ${number(huber, 3)}.`,
    lesson:
      "Squared, a large residual outweighs all the others. Huber’s loss counts it by its size alone. A penalty keeps the squares, so it is no cure.",
    leverage:
      "Far to the left or right, a point has leverage: go far enough and even Huber follows.",
    method:
      "Huber’s loss is squared up to 1.35 times a scale that is fitted too, and linear beyond.",
    third: "Anscombe’s third set, with its outlier free to move.",
    added: "One point is added to your rows, at first on their centre.",
  },
  houses: {
    trained: (r2: string, rmse: number) =>
      `On its training rows, the model has R² = ${r2} and a typical error (RMSE) of ${number(rmse)}.`,
    tested: (r2: string, rmse: number) =>
      `On rows that it never saw, R² is ${r2} and the RMSE ${number(rmse)}.`,
    flatTest: "undefined, because y does not vary there,",
    agreement: "Predicted against actual",
    predicted: "Predicted",
    actual: "Actual",
    addProduct: "Add a product…",
    coefficients: "Coefficients",
    bounds: ["95% interval, from", "to"],
    leftOut: "left out",
    units: (outcome: string) =>
      `Each β is the change in ${outcome} for one more unit of its column, the others being equal.`,
    baselines: (levels: string) => `Each category is compared with ${levels}.`,
    noSpareRow: "No row is left over to estimate intervals.",
    penalisedMargins: "A penalty biases the coefficients, so they have no classical intervals.",
    firstRows: "The first training rows of y = Xβ + ε",
    row: "Row",
    residual: "Residual",
    errorsAndResiduals:
      "Each row of X times β gives a prediction. The errors ε around the true β are never seen; the residuals y − Xβ, around the fitted β, estimate them.",
    unseenRows: (rows: number) =>
      `${count(rows)} test ${plural(rows, { one: "row has", other: "rows have" })} a category that training never saw; it counts as the first one.`,
    unseenCase: "No training row has this category. The model treats it as the first one.",
    choosePenalty: "Choose a penalty to see the coefficients shrink as α grows.",
    penalised: (name: string, alpha: number) =>
      `With a ${name} penalty on standardised columns, α = ${number(alpha)}.`,
    causation: "A coefficient measures an association, not a cause.",
  },
  overfitting: {
    errors: (degree: number, train: number, test: number | undefined) =>
      `At degree ${degree}, the typical error (RMSE) is ${number(train, 3)} on the training rows${test === undefined ? "" : ` and ${number(test, 3)} on the test rows`}.`,
    best: (degree: number) => `The test error is least at degree ${degree}.`,
    zeros: (zeros: number, all: number) => `The lasso sets ${zeros} of ${all} coefficients to 0.`,
    largest: (size: number) => `Largest coefficient: ${number(size)}.`,
    curve: "The fitted curve",
    polynomial: "Polynomial",
    byDegree: "Error by degree",
    wave: "Invented points: sin(2πx) plus noise.",
    scaled:
      "The powers of x are standardised on the training rows; the intercept is not penalised.",
  },
  penalty: {
    path: "Coefficient paths",
    standardised: "Standardised coefficient",
    lesson: {
      none: "A higher degree always fits the training rows better, noise included.",
      ridge: "Ridge shrinks all the coefficients together.",
      lasso: "The lasso brings coefficients to exactly 0.",
    },
  },
};

export type Text = Translated<typeof text>;
