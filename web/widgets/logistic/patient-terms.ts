import { isModel } from "../../datasets/data.ts";
import { namingOf } from "../../datasets/naming.ts";
import { snap } from "../../ui/parameters/attributes.ts";
import { stepOf } from "../../ui/plot/cloud.ts";
import { figure } from "../../ui/plot/figure.ts";
import type { Boxes, Handle, Mark } from "../../ui/plot/spec.ts";
import type { Patient } from "./patient-compute.ts";
import type { LogisticView } from "./shared.ts";

export type PatientView = LogisticView<Patient>;

function termsOf(view: PatientView) {
  const { model, fitted, values, inputs, terms, runningTotals } = view.outcome;
  const given = isModel(view.data) ? view.data.names : undefined;
  const naming = fitted && namingOf(view, fitted.dataset);
  return values.map((value, index) => {
    const at = model.encoding?.columns.findIndex(({ source }) => source === index) ?? index;
    return {
      name: (naming?.columns ?? given)?.[index] ?? `x${index + 1}`,
      value,
      // A category's term is the sum over its indicators, and has no one weight.
      level: naming?.categories[index]?.[value],
      scale: model.scaling?.scale[at] ?? 1,
      input: Number(inputs[at]),
      weight: Number(model.coefficients[at]),
      term: Number(terms[index]),
      end: Number(runningTotals[index + 1]),
    };
  });
}

/** The end of a term's bar: moving it changes the value that the term comes from. */
function termHandles(view: PatientView): Handle[] {
  return termsOf(view).map(({ name, value, level, scale, weight, end }, index) => {
    const limits = { min: -1e100, max: 1e100, step: stepOf({ min: 0, max: 6 * scale }) };
    const setTo = (wanted: number) =>
      view.set({ values: view.outcome.values.with(index, snap(wanted, limits)) });
    return {
      label: name,
      valueText: view.format.number(value, 6),
      axis: "x",
      x: end,
      y: index + 1.68,
      disabled: level !== undefined || weight === 0 || !view.canChange("values"),
      move: ({ x }) => setTo(value + ((x - end) / weight) * scale),
      nudge: ({ x }) => setTo(value + x * Math.sign(weight) * limits.step),
    };
  });
}

export function termsFigure(view: PatientView): unknown {
  const { format, text, words } = view;
  const { model, runningTotals, score, range } = view.outcome;
  const terms = termsOf(view);
  const two = (value: number) => format.decimal(value, 2);
  const bars = [
    { from: 0, to: model.intercept, text: words.labelled(text.intercept, two(model.intercept)) },
    ...terms.map(({ name, value, level, weight, input, term, end }, index) => {
      const product =
        level === undefined ? `${two(weight)} × ${two(input)} = ${two(term)}` : two(term);
      // In French, a colon between two numbers is a division.
      const said = model.scaling
        ? `${name} ${level ?? format.number(value, 6)} → ${product}`
        : words.labelled(name, product);
      return { from: Number(runningTotals[index]), to: end, text: said };
    }),
    { from: 0, to: score, text: `z = ${two(score)}` },
  ];
  const last = bars.length - 1;
  const boxes = bars.map(
    ({ from, to }, row): Boxes => ({
      kind: "boxes",
      colour: row === last ? "ink" : to >= from ? "positive" : "negative",
      x: [from],
      toX: [to],
      y: [row + 0.5],
      toY: [row + 0.86],
    }),
  );
  return figure(view, {
    title: text.patient.terms,
    summary: bars.map((bar) => bar.text).join(". "),
    height: 3 * bars.length + 3,
    leastHeight: 2.2 * bars.length + 3,
    x: { label: text.score, ...range },
    y: { label: "", min: 0, max: bars.length, reverse: true, ticks: [] },
    series: boxes,
    marks: bars.map(
      (bar, row): Mark => ({ x: range.min, y: row + 0.24, text: bar.text, bold: row === last }),
    ),
    handles: termHandles(view),
    holdsAxes: true,
    table: () => ({
      title: text.patient.terms,
      columns: ["", ...text.patient.columns],
      rows: [
        [text.intercept, "", "", model.intercept, model.intercept],
        ...terms.map(({ name, value, level, input, weight, term }) =>
          level === undefined ? [name, value, input, weight, term] : [name, level, "", "", term],
        ),
        ["z", "", "", "", score],
      ],
    }),
  });
}
