#include "models/remoteness.hpp"

#include <cmath>

#include "core/middle.hpp"

namespace cutoff {

double remotenessOf(const VectorRef& column, double spread) {
  constexpr Index mostGaps = 9;
  const Index stride = 1 + ((column.size() - 1) / (mostGaps + 1));
  Vector gaps(mostGaps);
  Index count = 0;
  for (Index row = stride; row < column.size(); row += stride) {
    gaps(count) = std::abs(column(row) - column(row - stride));
    count += gaps(count) > 0 ? 1 : 0;
  }
  // The lower of two middle values, since an outlier makes two gaps.
  return count == 0 ? 0 : spread / -middleValue(-gaps.head(count));
}

}  // namespace cutoff
