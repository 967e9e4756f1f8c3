#include "models/linear_scores.hpp"

#include <algorithm>
#include <array>

#include "core/simd.hpp"

namespace cutoff {
namespace {

// Memory is quickest on a few long runs.
constexpr Index columnsAtOnce = 4;

template <Index Width>
struct Columns {
  Columns(const MatrixRef& x, const double* origin, Index first) {
    for (Index k = 0; k < Width; ++k) {
      values[k] = x.col(first + k).data();
      origins[k] = origin == nullptr ? 0 : origin[first + k];
    }
  }

  [[nodiscard]] double at(Index row, Index k) const { return values[k][row] - origins[k]; }
  [[nodiscard]] Double2 pairAt(Index row, Index k) const {
    return loadLanes(values[k] + row) - origins[k];
  }

  std::array<const double*, Width> values{};
  std::array<double, Width> origins{};
};

template <Index Width>
void addScores(Columns<Width> columns, Index rows, const double* coefficients, double* scores) {
  std::array<double, Width> factors{};
  std::copy_n(coefficients, Width, factors.begin());
  Index row = 0;
  for (; row + 4 <= rows; row += 4) {
    Double2 low = loadLanes(scores + row);
    Double2 high = loadLanes(scores + row + 2);
    for (Index k = 0; k < Width; ++k) {
      low += factors[k] * columns.pairAt(row, k);
      high += factors[k] * columns.pairAt(row + 2, k);
    }
    storeLanes(scores + row, low);
    storeLanes(scores + row + 2, high);
  }
#pragma GCC unroll 1
  for (; row < rows; ++row) {
    for (Index k = 0; k < Width; ++k) {
      scores[row] += factors[k] * columns.at(row, k);
    }
  }
}

template <Index Width>
void addProducts(Columns<Width> columns, Index rows, const double* values, double* products) {
  std::array<Double2, Width> sums{};
  Index row = 0;
  for (; row + 4 <= rows; row += 4) {
    const Double2 low = loadLanes(values + row);
    const Double2 high = loadLanes(values + row + 2);
    for (Index k = 0; k < Width; ++k) {
      sums[k] += (low * columns.pairAt(row, k)) + (high * columns.pairAt(row + 2, k));
    }
  }
#pragma GCC unroll 1
  for (; row < rows; ++row) {
    for (Index k = 0; k < Width; ++k) {
      products[k] += values[row] * columns.at(row, k);
    }
  }
  for (Index k = 0; k < Width; ++k) {
    products[k] += sumOfLanes(sums[k]);
  }
}

template <class Visit>
void forEachGroup(const MatrixRef& x, const double* origin, const Visit& visit) {
  Index first = 0;
  for (; first + columnsAtOnce <= x.cols(); first += columnsAtOnce) {
    visit(Columns<columnsAtOnce>(x, origin, first), first);
  }
  for (; first < x.cols(); ++first) {
    visit(Columns<1>(x, origin, first), first);
  }
}

}  // namespace

void linearScores(const MatrixRef& x, const double* origin, const double* coefficients,
                  double level, double* scores) {
  std::fill_n(scores, x.rows(), level);
  forEachGroup(x, origin, [&](auto columns, Index first) {
    addScores(columns, x.rows(), coefficients + first, scores);
  });
}

void addColumnProducts(const MatrixRef& x, const double* origin, const double* values,
                       double* products) {
  forEachGroup(x, origin, [&](auto columns, Index first) {
    addProducts(columns, x.rows(), values, products + first);
  });
}

}  // namespace cutoff
