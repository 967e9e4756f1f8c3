#include "models/linear_scores.hpp"

#include <algorithm>
#include <array>

#include "core/simd.hpp"

namespace cutoff {
namespace {

// Adds the columns from `first` on, Width at a time: memory is quickest on a few long runs.
template <Index Width>
void addColumns(const MatrixRef& x, const double* coefficients, Index first, double* scores) {
  const Index rows = x.rows();
  const Index stride = x.outerStride();
  for (; first + Width <= x.cols(); first += Width) {
    const double* values = x.col(first).data();
    std::array<double, Width> factors{};
    std::copy_n(coefficients + first, Width, factors.begin());
    Index row = 0;
    for (; row + 4 <= rows; row += 4) {
      Double2 low = loadLanes(scores + row);
      Double2 high = loadLanes(scores + row + 2);
      for (Index k = 0; k < Width; ++k) {
        low += factors[k] * loadLanes(values + (k * stride) + row);
        high += factors[k] * loadLanes(values + (k * stride) + row + 2);
      }
      storeLanes(scores + row, low);
      storeLanes(scores + row + 2, high);
    }
    for (; row < rows; ++row) {
      for (Index k = 0; k < Width; ++k) {
        scores[row] += factors[k] * values[(k * stride) + row];
      }
    }
  }
  if constexpr (Width > 1) {
    addColumns<Width / 2>(x, coefficients, first, scores);
  }
}

}  // namespace

void linearScores(const MatrixRef& x, const VectorRef& coefficients, double intercept,
                  Eigen::Ref<Vector> scores) {
  scores.setConstant(intercept);
  addColumns<8>(x, coefficients.data(), 0, scores.data());
}

}  // namespace cutoff
