#pragma once

#include "core/matrix.hpp"
#include "core/types.hpp"

namespace cutoff {

// `count` places for each row of `x`. Those of `rows` hold their nearest other rows, nearest first,
// by exact Euclidean distance. There must be that many.
Rows nearestRows(const MatrixRef& x, RowSpan rows, int count);

}  // namespace cutoff
