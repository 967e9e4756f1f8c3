#pragma once

#include "core/matrix.hpp"

namespace cutoff {

// Past this remoteness, a column's outliers call for special care in a fit.
inline constexpr double ordinaryRemoteness = 1e6;

// A column's spread, which one outlier can set, over the usual gap between a few of its values.
double remotenessOf(const VectorRef& column, double spread);

}  // namespace cutoff
