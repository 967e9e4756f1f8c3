import type { Text } from "../../en/widgets/validation.ts";
import { namesOf } from "../../names.ts";
import { format } from "../format.ts";
import { metrics } from "../metrics.ts";
import { models } from "../models.ts";
import { parameters } from "../parameters.ts";

const { count, percent } = format;
const two = (value: number) => format.decimal(value, 2);
const subjects = { accuracy: "L’exactitude", recall: "Le rappel", f1: "Le F1", auc: "L’AUC" };
const byHand = (set: string) => (threshold: number, f1: number, best: number) =>
  `Avec votre seuil de ${format.number(threshold, 2)}, le F1 vaut ${two(f1)} sur le ${set}. Arriverez-vous à ${two(best)} ?`;

export const text: Text = {
  title: "Entraînement, validation et test",
  parameters: {
    view: {
      label: "Afficher",
      options: { deal: "Répartir les cas", tuning: "Régler un seuil", folds: "Plis" },
    },
    example: parameters.example,
    model: { label: "Modèle", options: namesOf(models) },
    training: { label: "Part des cas pour l’entraînement" },
    byHeart: { label: "Apprendre par cœur" },
    tuneOn: { label: "Régler le seuil sur", options: { test: "Test", validation: "Validation" } },
    size: { label: "Cas par jeu" },
    threshold: { label: "Seuil" },
    draw: { label: "Nouveau jeu de test" },
    folds: { label: "Nombre de plis" },
    metric: { label: "Mesure", options: namesOf(metrics) },
    seed: parameters.seed,
  },
  sets: {
    training: "Jeu d’entraînement",
    validation: "Jeu de validation",
    test: "Jeu de test",
    fresh: "Nouveau jeu de test",
  },
  short: {
    training: "Entraînement",
    validation: "Validation",
    test: "Test",
    fresh: "Nouveau test",
  },
  sized: (set, size) => `${set} (${count(size)} cas)`,
  tooFew: ({ needed, found }) =>
    `Voici l’exemple intégré : cette vue demande ${count(needed)} cas de chaque classe, et votre plus petite classe en compte ${count(found)}.`,
  hollow: "creux : erreur",
  dealAgain: "Redistribuer",
  atHalf: "Le seuil est de 0,5.",
  dealtWith: (seed) => `Chaque jeu respecte les proportions des classes (graine ${seed}).`,
  deal: {
    title: (size) => `Un symbole ${size === 1 ? "par" : `pour ${count(size)}`} cas`,
    sentence: (training, test) =>
      `Le modèle répond juste pour ${percent(training)} des cas sur lesquels il a appris, et pour ${percent(test)} des cas de test, qu’il n’a jamais vus.`,
    byHeart: (training, test) =>
      `En apprenant par cœur, le modèle répond juste pour ${percent(training)} des cas d’entraînement. Sur les cas de test, qu’il découvre, il obtient ${percent(test)}.`,
    summary: (set, { tp, fp, fn, tn }) =>
      `${set} : le modèle se trompe pour ${count(fp + fn)} cas sur ${count(tp + fp + fn + tn)}.`,
    interval: (size, { low, high }) =>
      `Avec ${count(size)} cas de test, l’exactitude réelle se situe probablement entre ${percent(low)} et ${percent(high)} (intervalle à 95 %).`,
    nearestNeighbour:
      "Chaque cas reçoit la classe du cas d’entraînement qui lui ressemble le plus.",
    ties: "Entre des cas d’entraînement aussi proches, scikit-learn peut choisir autrement que la page.",
  },
  tuning: {
    title: (size) => `Trois jeux de ${count(size)} cas`,
    chooses: (set) => `${set} : sert au réglage`,
    threshold: (value) => `seuil de ${value}`,
    axis: (positive) => `Score du modèle pour « ${positive} »`,
    optimistic: "optimiste",
    honest: "honnête",
    drawFresh: "Tirer un nouveau jeu",
    retune: "Meilleur seuil",
    sentence: {
      test: (tuned, fresh) =>
        `Le seuil a été choisi sur mesure pour le jeu de test : son F1 de ${two(tuned)} est optimiste. ${fresh >= tuned ? `Par chance, ce nouveau jeu donne ${two(fresh)} : essayez un autre tirage.` : `Un nouveau jeu de test donne ${two(fresh)}.`}`,
      validation: (tuned, test) =>
        `Le seuil a été choisi sur le jeu de validation (F1 = ${two(tuned)}). Le jeu de test n’y est pour rien : c’est son F1 de ${two(test)} qu’il faut annoncer.`,
    },
    byHand: { test: byHand("jeu de test"), validation: byHand("jeu de validation") },
    reserve: (size, f1) =>
      `Sur un petit jeu, le hasard pèse lourd. Les nouveaux jeux sont tirés parmi ${count(size)} cas inutilisés, sur lesquels le F1 vaut ${two(f1)}.`,
    trained: (size) => `Le modèle a appris sur ${count(size)} autres cas.`,
  },
  folds: {
    title: "À chaque pli son tour",
    sentence: (folds, metric, lowest, highest) =>
      `Les cas sont répartis en ${count(folds)} plis, qui servent de jeu de test à tour de rôle. ${subjects[metric]} ${lowest === highest ? `vaut ${lowest} à chaque fois` : `va de ${lowest} à ${highest} selon le pli`}.`,
    parts: "Plis",
    fold: "Pli",
    trains: "pour entraîner",
    tests: "pour tester",
    lowest: "Minimum",
    mean: "Moyenne",
    highest: "Maximum",
  },
};
