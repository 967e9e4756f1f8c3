#include "models/softmax.hpp"

#include <cmath>
#include <utility>

#include "core/checks.hpp"
#include "core/error.hpp"
#include "models/linear_scores.hpp"
#include "models/softmax_objective.hpp"
#include "sampling/classes.hpp"

namespace cutoff {

void applySoftmax(Matrix& scores) {
  for (auto row : scores.rowwise()) {
    const double highest = row.maxCoeff();
    double sum = 0;
    for (double& score : row) {
      score = score == highest ? 1 : std::exp(score - highest);
      sum += score;
    }
    row /= sum;
  }
}

SoftmaxModel fitSoftmaxModel(const MatrixRef& x, LabelSpan y, const LogisticOptions& options) {
  const std::vector<int> counts = countsOfEveryClass(y);
  const auto classes = std::ssize(counts);
  const Index width = x.cols() + 1;
  if (!options.c) {
    fail("softmaxNeedsPenalty", "c");
  }
  requireWithin(*options.c, 1e-12, 1e12, "c");
  if (classes * width > maxSoftmaxParameters) {
    fail("tooManySoftmaxParameters", "x",
         {{"classes", classes}, {"columns", x.cols()}, {"limit", maxSoftmaxParameters}});
  }

  Vector classWeights(classes);
  Vector logShares(classes);
  for (Index label = 0; label < classes; ++label) {
    const double size = counts[label];
    const double evenSize = static_cast<double>(y.size()) / static_cast<double>(classes);
    classWeights(label) = options.balanced ? evenSize / size : 1;
    logShares(label) = std::log(classWeights(label) * size);
  }
  Vector start = Vector::Zero(width * classes);
  Eigen::Map<Matrix>(start.data(), width, classes).row(0) = logShares.array() - logShares.mean();

  SoftmaxObjective objective(x, fitScaling(x), y, classWeights, 1 / *options.c);
  Vector least = converge(objective, std::move(start), 1 / *options.c);
  centreOverClasses(least, classes);
  const Eigen::Map<const Matrix> fitted(least.data(), width, classes);
  SoftmaxModel model{.coefficients = fitted.bottomRows(x.cols()), .intercepts = Vector(classes)};
  for (Index label = 0; label < classes; ++label) {
    model.intercepts(label) =
        fitted(0, label) - model.coefficients.col(label).dot(objective.rows().origin);
  }
  return model;
}

Matrix predictScores(const SoftmaxModel& model, const MatrixRef& x) {
  Matrix scores(x.rows(), model.intercepts.size());
  for (Index label = 0; label < scores.cols(); ++label) {
    linearScores(x, nullptr, model.coefficients.col(label).data(), model.intercepts(label),
                 scores.col(label).data());
  }
  applySoftmax(scores);
  if (scores.cols() == 2) {
    return scores.rightCols(1);
  }
  return scores;
}

}  // namespace cutoff
