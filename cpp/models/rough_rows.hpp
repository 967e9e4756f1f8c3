#pragma once

#include "core/matrix.hpp"
#include "core/types.hpp"
#include "models/exact_rows.hpp"
#include "sampling/scaling.hpp"

namespace cutoff {

// A copy of ExactRows in single precision, with the same operations: half the bytes to read, and
// twice the lanes in a vector.
class RoughRows {
 public:
  using Scalar = float;
  // Rows are stored in panels of this many, column after column, so a pass reads memory in order.
  // Scores and residuals run on to the end of their last panel.
  static constexpr Index panelRows = 32;
  static constexpr Index blockRows = 16 * panelRows;

  static Index wholePanels(Index rows) { return (rows + panelRows - 1) / panelRows * panelRows; }

  RoughRows(const ExactRows& exact, const Scaling& scaling);

  void score(Index first, Index count, const double* parameters, float* scores) const;
  void addProducts(Index first, Index count, const float* residuals, double* sums) const;
  [[nodiscard]] Matrix gram(NumberSpan weights, RowSpan rows) const;

  // 1 + ‖z‖² for each standardised row: large for an outlier or a rare level, which a sample of
  // rows must not miss.
  [[nodiscard]] Vector reach() const;

 private:
  [[nodiscard]] Index columns() const { return units_.size(); }
  // The row's value in the first column.
  [[nodiscard]] Index placeOf(Index row) const {
    return (row / panelRows * panelRows * columns()) + (row % panelRows);
  }
  void copyColumn(const double* values, double origin, Index column, Index first, Index count);

  Index rows_;
  // Each column is stored in a unit near its spread, which keeps it in range. A power of two adds
  // no rounding.
  Vector units_;
  // In those units.
  Scaling scaling_;
  Eigen::ArrayXf values_;
  // Room for a vector's worth of numbers for each column.
  mutable Eigen::Array4Xf perColumn_;
};

}  // namespace cutoff
