#pragma once

#include "core/matrix.hpp"
#include "core/types.hpp"
#include "models/logistic_objective.hpp"
#include "sampling/scaling.hpp"

// Without a penalty, logistic regression has a unique finite fit only if both checks pass.
namespace cutoff {

void requireIndependentColumns(const MatrixRef& x, const Scaling& scaling);

// `at` is close to the least value of the unpenalised objective, which is exact.
void requireOverlap(LabelSpan y, const Scaling& scaling, LogisticObjective& objective, Vector at);

}  // namespace cutoff
