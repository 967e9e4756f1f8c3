#include "sampling/scaling.hpp"

#include <cmath>

#include "core/error.hpp"

namespace cutoff {

Scaling fitScaling(const MatrixRef& training) {
  Scaling scaling{.mean = Vector(training.cols()), .scale = Vector::Ones(training.cols())};
  const auto rows = static_cast<double>(training.rows());
  for (Index column = 0; column < training.cols(); ++column) {
    const auto values = training.col(column).array();
    // A computed spread can be rounding noise, so constancy is tested on the values.
    if ((values == values(0)).all()) {
      scaling.mean(column) = values(0);
      continue;
    }
    const double mean = values.sum() / rows;
    const double variance = (values - mean).square().sum() / rows;
    if (!std::isnormal(variance)) {
      fail("extremeColumn", "x", {{"column", column}});
    }
    scaling.mean(column) = mean;
    scaling.scale(column) = std::sqrt(variance);
  }
  return scaling;
}

void applyScaling(const Scaling& scaling, Matrix& x) {
  for (Index column = 0; column < x.cols(); ++column) {
    x.col(column) = (x.col(column).array() - scaling.mean(column)) * (1 / scaling.scale(column));
  }
}

void undoScaling(const Scaling& scaling, Matrix& z) {
  for (Index column = 0; column < z.cols(); ++column) {
    z.col(column) = (z.col(column).array() * scaling.scale(column)) + scaling.mean(column);
  }
}

}  // namespace cutoff
