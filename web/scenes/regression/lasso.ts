import { loadDataset } from "../../datasets/dataset.ts";
import { wholeNumber } from "../../ui/parameters/declare.ts";
import { bars, spokenBars } from "../parts/bars.ts";
import { footed, rangeOver } from "../parts/footer.ts";
import { counting, rest, rows } from "../parts/geometry.ts";
import { caption } from "../parts/labels.ts";
import { layout } from "../stage/layout.ts";
import { compose } from "../stage/picture.ts";

const longestBar = 55;
/** For a coefficient below, at and above 0. */
const colours = ["pink", "muted", "accent"] as const;

/** What each of four columns counts for in the price, as the lasso's penalty grows. */
export const lasso = layout({
  parameters: { alpha: wholeNumber({ default: 0, min: 0, max: 60 }) },
  async compute({ alpha }, job) {
    const { x, y } = await loadDataset(job, "housing");
    const { path } = await job.run("studyMultiple", {
      x: x.slice(0, 4),
      y,
      method: "lasso",
      // The stage counts in thousands of dollars.
      alphas: [1000 * alpha],
      testFraction: 0,
    });
    const coefficients = (path?.coefficients ?? []).map(([coefficient]) => coefficient / 1000);
    return { coefficients, kept: coefficients.filter(Boolean).length };
  },
  draw(canvas, { coefficients }, { alpha }) {
    const words = canvas.text.regression;
    const range = rangeOver(canvas, "alpha", words.alpha, alpha, counting(13, 0, 5));
    const { main: room, foot } = footed(canvas, range);
    const [band, main] = rows(room, [1.2 * canvas.em, rest]);
    const shown = coefficients.map((value, column) => ({
      name: words.columns[column],
      share: Math.abs(value) / longestBar,
      value: value ? canvas.format.decimal(value, 1) : words.dropped,
      colour: colours[Math.sign(value) + 1],
    }));
    return {
      ...compose(
        bars(canvas, main, shown),
        [caption(canvas, "unit", words.coefficientUnit, band)],
        foot,
      ),
      summary: spokenBars(shown),
    };
  },
});
