export default {
  target: 4,
  laps: 3,
  inR: true,
  // Forests agree with each other only statistically.
  tolerance: 0.01,
  run: ({ core }, { x, y }) =>
    core.crossValidate({ x, y, model: "forest", folds: 10, seed: 0, trees: 500 }),
  answer: ({ scores }, { core }, { y }) => core.evaluate({ labels: y, scores, threshold: 0.5 }).auc,
};
