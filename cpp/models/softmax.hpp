#pragma once

#include "core/matrix.hpp"
#include "core/types.hpp"
#include "models/logistic.hpp"

namespace cutoff {

// The Hessian has the square of this many entries.
inline constexpr int maxSoftmaxParameters = 2000;

// P(class c) ∝ exp(intercepts[c] + coefficients.col(c)·x)
struct SoftmaxModel {
  Matrix coefficients;
  Vector intercepts;
};

// Minimises C·Σ weight·loss + ‖W‖²/2, with free intercepts that sum to zero. `x` is finite.
SoftmaxModel fitSoftmaxModel(const MatrixRef& x, LabelSpan y, const LogisticOptions& options = {});

// The probability of each class; of two, only that of class 1.
Matrix predictScores(const SoftmaxModel& model, const MatrixRef& x);

// Turns each row of linear scores into probabilities.
void applySoftmax(Matrix& scores);

}  // namespace cutoff
