import { type TwoClassModel, twoClassModels } from "../../models/descriptors.ts";
import { seed, threshold } from "../../ui/parameters/common.ts";
import {
  choice,
  flag,
  number,
  numbersOfData,
  text,
  wholeNumber,
} from "../../ui/parameters/declare.ts";

const steps = choice("data", "ranking", "calibration", "goal", "groups", "report");

export type Step = typeof steps.default;

const share = (usual: number) =>
  number({ default: usual, min: 0.01, max: 1, step: 0.01, percent: true });

export const parameters = {
  view: { ...steps, default: "ranking" as Step },
  goal: choice("recall", "precision", "specificity", "capacity", "cost", "f1", "youden", "fixed"),
  recall: share(0.9),
  precision: share(0.8),
  specificity: share(0.9),
  capacity: wholeNumber({ default: 100, min: 1, max: 1e9, followsData: true }),
  missCost: number({ default: 5, min: 0.01, max: 1000, step: 0.1, scale: "log" }),
  threshold,
  prevalence: number({
    default: 0.05,
    min: 0.001,
    max: 0.999,
    step: 0.001,
    percent: true,
    followsData: true,
  }),
  model: choice(...(twoClassModels as [TwoClassModel, ...TwoClassModel[]])),
  column: text(),
  group: text(),
  cell: numbersOfData(2),
  withRows: flag(),
  seed,
};
