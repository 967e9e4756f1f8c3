import { unpack } from "../engine/unpack.ts";
import type { FeatureData } from "./data.ts";
import anscombe from "./files/anscombe.csv?packed";
import biopsies from "./files/breast-cancer.csv?packed";
import heart from "./files/heart.csv?packed";
import housing from "./files/housing.csv?packed";
import iris from "./files/iris.csv?packed";
import spam from "./files/spam.csv?packed";

const files = { biopsies, heart, spam, iris, housing, anscombe };

export type ShippedName = keyof typeof files;

/** The houses’ areas were recorded in square feet. */
export const squareMetresPerSquareFoot = 0.09290304;

export const credits: Record<ShippedName, string> = {
  biopsies:
    "Wolberg, Mangasarian, Street & Street, Breast Cancer Wisconsin (Diagnostic), UCI, CC BY 4.0",
  heart: "Janosi, Steinbrunn, Pfisterer & Detrano, Heart Disease (Cleveland), UCI, CC BY 4.0",
  spam: "Hopkins, Reeber, Forman & Suermondt, Spambase, UCI, CC BY 4.0",
  iris: "Fisher (1936), Anderson",
  housing: "De Cock (2011), Ames Housing, Journal of Statistics Education 19(3)",
  anscombe: "Anscombe (1973)",
};

/** A column of numbers, or else of words coded in alphabetical order. An empty cell is NaN. */
function columnOf([name = "", ...cells]: string[]) {
  const given = cells.filter(Boolean);
  const levels = given.some((cell) => Number.isNaN(Number(cell)))
    ? [...new Set(given)].sort()
    : null;
  const numberOf = (cell: string) => levels?.indexOf(cell) ?? Number(cell);
  const values = new Float64Array(cells.map((cell) => (cell ? numberOf(cell) : Number.NaN)));
  return { name, levels, values };
}

// The build packs one column to a line, and the outcome is the last.
async function read(name: ShippedName): Promise<FeatureData> {
  const lines = (await unpack(files[name]).text()).split("\n");
  const columns = lines.map((line) => columnOf(line.split(",")));
  const outcome = columns.pop() as (typeof columns)[number];
  // The positive class comes last. Alphabetical order sees to that, except for spam.
  const reversed = name === "spam";
  return {
    x: columns.map((column) => column.values),
    categories: columns.map((column) => column.levels),
    names: columns.map((column) => column.name),
    y: reversed ? outcome.values.map((code) => 1 - code) : outcome.values,
    classes: reversed ? ["wanted", "spam"] : (outcome.levels ?? []),
    outcome: outcome.name,
  };
}

const alreadyRead: Partial<Record<ShippedName, Promise<FeatureData>>> = {};

export function readShipped(name: ShippedName): Promise<FeatureData> {
  alreadyRead[name] ??= read(name);
  return alreadyRead[name];
}
