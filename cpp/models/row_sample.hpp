#pragma once

#include "core/matrix.hpp"
#include "core/types.hpp"

namespace cutoff {

// A few rows that stand for all: a weighted sum over them estimates the sum over every row.
struct RowSample {
  Rows rows;
  Numbers weights;
};

// About `size` rows at most, each with a chance proportional to weight × reach and its weight
// divided by that chance. The same input always gives the same rows.
RowSample sampleRows(const VectorRef& weights, const Vector& reach, double size);

}  // namespace cutoff
