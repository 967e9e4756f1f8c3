#include "models/linear_objective.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "models/remoteness.hpp"

namespace cutoff {

Vector originOf(const MatrixRef& x, const Scaling& scaling) {
  // In standard deviations.
  constexpr double farFromZero = 2;
  Vector origin = scaling.mean;
  for (Index column = 0; column < x.cols(); ++column) {
    const bool isNear = std::abs(origin(column)) <= farFromZero * scaling.scale(column);
    if (isNear && !(x.col(column).array() == origin(column)).all()) {
      origin(column) = 0;
    }
  }
  return origin;
}

LinearObjective::LinearObjective(const MatrixRef& x, Vector origin, const Scaling* scaling)
    : exact_{.x = x, .origin = std::move(origin)} {
  if (scaling != nullptr) {
    rough_.emplace(exact_, *scaling);
    for (Index column = 0; column < x.cols(); ++column) {
      remoteness_ = std::max(remoteness_, remotenessOf(x.col(column), scaling->scale(column)));
    }
  }
}

Matrix LinearObjective::gram(NumberSpan weights, RowSpan rows) const {
  return withRows([&](const auto& source) { return source.gram(weights, rows); });
}

Vector converge(LinearObjective& objective, Vector start, double penalty) {
  // A row very far from the others hides their pull behind its own curvature, until its loss is
  // about the inverse of that distance. The search must not stop before then.
  Tolerance tolerance;
  if (objective.remoteness() > ordinaryRemoteness) {
    objective.refine();
    tolerance.relative *= ordinaryRemoteness / objective.remoteness();
  }
  // A weak penalty can leave directions so flat that only a fresh Hessian sees what remains.
  if (penalty < 1) {
    start = minimize(objective, std::move(start), tolerance).at;
  }
  Minimum minimum = minimize(objective, std::move(start), tolerance);
  if (!minimum.converged) {
    fail("logisticNotConverged", "c");
  }
  return std::move(minimum.at);
}

}  // namespace cutoff
