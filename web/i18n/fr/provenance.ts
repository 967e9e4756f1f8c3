import type { provenance as english } from "../en/provenance.ts";
import { format } from "./format.ts";

const { count, plural, list } = format;
const quoted = (name: string) => `« ${name} »`;

export const provenance: typeof english = {
  quoted,
  outcome: (name) => `Cible : ${quoted(name)}.`,
  columns: (names) =>
    `${plural(names.length, { one: "Colonne", other: "Colonnes" })} : ${list(names)}.`,
  columnCount: (used, all) =>
    `${used < all ? `${count(used)} des` : "Les"} ${count(all)} colonnes sont utilisées.`,
  rows: (rows) =>
    `Les données comptent ${count(rows)} ${plural(rows, { one: "observation", other: "observations" })}.`,
  dropped: (rows) =>
    `${count(rows)} ${plural(rows, { one: "observation incomplète est écartée", other: "observations incomplètes sont écartées" })}.`,
  copies: (rows) =>
    `${count(rows)} ${plural(rows, { one: "doublon est écarté", other: "doublons sont écartés" })}.`,
  training: (rows) =>
    `${count(rows)} cas d’entraînement ${plural(rows, { one: "est écarté", other: "sont écartés" })}.`,
  filled: (values) =>
    `${count(values)} ${plural(values, { one: "valeur manquante est remplacée", other: "valeurs manquantes sont remplacées" })} par la médiane du jeu d’entraînement.`,
  excluded: (rows) =>
    `${count(rows)} ${plural(rows, { one: "observation d’une autre classe est écartée", other: "observations d’autres classes sont écartées" })}.`,
  credit: (credit) => `Données : ${credit}.`,
  sheet: (name) => `Feuille : ${quoted(name)}.`,
};
