#include "models/logistic.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/checks.hpp"
#include "models/identifiable.hpp"
#include "models/linear_scores.hpp"
#include "models/logistic_objective.hpp"
#include "models/row_sample.hpp"
#include "sampling/classes.hpp"
#include "sampling/rows.hpp"
#include "sampling/scaling.hpp"

namespace cutoff {
namespace {

struct Problem {
  LabelSpan y;
  Numbers weights;
  // 1 / C
  double penalty = 0;
  // The best intercept when every coefficient is zero.
  double logOdds = 0;
};

Problem poseProblem(LabelSpan y, const LogisticOptions& options) {
  const auto rows = static_cast<double>(y.size());
  const auto positives = static_cast<double>(std::ranges::count(y, 1));
  Problem problem{
      .y = y, .weights = Numbers(y.size(), 1), .penalty = options.c ? 1 / *options.c : 0};
  if (options.balanced) {
    const std::array weightOf{rows / (2 * (rows - positives)), rows / (2 * positives)};
    std::ranges::transform(y, problem.weights.begin(), [&](auto label) { return weightOf[label]; });
  } else {
    problem.logOdds = std::log(positives / (rows - positives));
  }
  return problem;
}

// A rough fit on a sample of rows spares the first steps on all of them.
Vector fitPilot(const ExactRows& rows, const Scaling& scaling, const Problem& problem, Vector reach,
                double size, Vector start) {
  const MatrixRef& x = rows.x;
  // Each class gets half of the sample, however rare it is.
  const double odds = std::exp(problem.logOdds);
  for (Index row = 0; row < x.rows(); ++row) {
    reach(row) *= problem.y[row] == 1 ? 1 : odds;
  }
  const RowSample sample =
      sampleRows(Eigen::Map<const Vector>(problem.weights.data(), x.rows()), reach, size);
  const Matrix sampled = selectRows(x, sample.rows);
  LogisticObjective objective(sampled, rows.origin, &scaling, selectValues(problem.y, sample.rows),
                              sample.weights, problem.penalty);
  // Going further would only fit the sample's noise, which is at least one unit a parameter.
  const Tolerance noise{.relative = 1e-3, .absolute = static_cast<double>(start.size())};
  return minimize(objective, std::move(start), noise).at;
}

Vector nullModel(const Problem& problem, Index columns) {
  return problem.logOdds * Vector::Unit(columns + 1, 0);
}

LogisticModel fitFrom(Vector start, LogisticObjective& objective, const Problem& problem) {
  const Vector least = converge(objective, std::move(start), problem.penalty);
  const Vector& origin = objective.rows().origin;
  return {.coefficients = least.tail(least.size() - 1),
          .intercept = least(0) - least.segment(1, origin.size()).dot(origin)};
}

LogisticModel solveSparse(SplitColumns split, const Problem& problem) {
  LogisticObjective objective(split.dense, Vector::Zero(split.dense.cols()), nullptr, problem.y,
                              problem.weights, problem.penalty, std::move(split.sparse));
  const LogisticModel reordered =
      fitFrom(nullModel(problem, split.shift.size()), objective, problem);
  Vector coefficients(split.shift.size());
  for (Index i = 0; i < coefficients.size(); ++i) {
    coefficients(split.sources[i]) = reordered.coefficients(i);
  }
  return {.coefficients = coefficients,
          .intercept = reordered.intercept - coefficients.dot(split.shift)};
}

LogisticModel solveDense(const MatrixRef& x, const Problem& problem) {
  const Scaling scaling = fitScaling(x);
  LogisticObjective objective(x, originOf(x, scaling), &scaling, problem.y, problem.weights,
                              problem.penalty);
  Vector start = nullModel(problem, x.cols());

  const auto rows = static_cast<double>(x.rows());
  const auto size = static_cast<double>(start.size());
  if (const double pilotSize = std::max({rows / 32, 20 * size, 1000.0}); 4 * pilotSize < rows) {
    Vector reach = objective.reach();
    start = fitPilot(objective.rows(), scaling, problem, reach, pilotSize, std::move(start));
    objective.sampleHessians(std::move(reach), std::max(4 * rows / size, 40 * size));
  }
  if (problem.penalty == 0) {
    requireIndependentColumns(x, scaling);
    start = minimize(objective, std::move(start), {.relative = 1e-11, .absolute = 1e-9}).at;
    requireOverlap(problem.y, scaling, objective, start);
  }
  return fitFrom(std::move(start), objective, problem);
}

}  // namespace

LogisticModel fitLogisticModel(const MatrixRef& x, LabelSpan y, const LogisticOptions& options) {
  requireTwoClassLabels(y, "y");
  requireSeveralClasses(y);
  if (options.c) {
    requirePositive(*options.c, "c");
    requireWithin(*options.c, 1e-12, 1e12, "c");
  }
  const Problem problem = poseProblem(y, options);
  if (auto split = options.c ? splitSparseColumns(x) : std::nullopt) {
    return solveSparse(std::move(*split), problem);
  }
  return solveDense(x, problem);
}

Matrix predictScores(const LogisticModel& model, const MatrixRef& x) {
  Matrix scores(x.rows(), 1);
  linearScores(x, nullptr, model.coefficients.data(), model.intercept, scores.data());
  applySigmoid({scores.data(), static_cast<std::size_t>(scores.size())});
  return scores;
}

}  // namespace cutoff
