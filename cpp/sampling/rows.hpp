#pragma once

#include "core/matrix.hpp"
#include "core/types.hpp"

namespace cutoff {

Matrix selectRows(const MatrixRef& x, RowSpan rows);

// values[rows[0]], values[rows[1]], …
Numbers selectValues(NumberSpan values, RowSpan rows);
Labels selectValues(LabelSpan values, RowSpan rows);
// The same, written to `to`.
void gather(const double* values, RowSpan rows, double* to);

// to[i] lies steps[i] of the way from values[sources[i]] to values[partners[i]].
void interpolate(const double* values, RowSpan sources, RowSpan partners, NumberSpan steps,
                 double* to);

// The rows in which no value is missing (NaN).
Rows completeRows(const MatrixRef& x);

// Refuses no rows, no columns, a number of rows other than `rows`, NaN and infinity.
void requireFeatures(const MatrixRef& x, std::size_t rows);

}  // namespace cutoff
