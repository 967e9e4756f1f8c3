#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/matrix.hpp"

namespace cutoff {

// Columns that are mostly zero, stored row by row.
struct SparseColumns {
  struct Entry {
    int column;
    double value;
  };

  Index count = 0;
  // Row r has entries [rowStarts[r], rowStarts[r + 1]), by rising column.
  std::vector<int> rowStarts;
  std::vector<Entry> entries;

  [[nodiscard]] std::span<const Entry> row(Index index) const {
    return {entries.data() + rowStarts[index], entries.data() + rowStarts[index + 1]};
  }

  // For `rows` rows from `first`: scores += x·coefficients, and sums += xᵀ·residuals.
  void addScores(Index first, Index rows, const double* coefficients, double* scores) const;
  void addProducts(Index first, Index rows, const double* residuals, double* sums) const;
};

// x, with `shift` subtracted from each row and its columns in the order `sources`: dense first.
struct SplitColumns {
  Matrix dense;
  SparseColumns sparse;
  Vector shift;
  std::vector<Index> sources;
};

// Sets apart the columns that nearly always hold the same value, as the indicators of a category's
// levels do, scaled or not. Empty if they are too few for that to pay, or if a value is extreme.
std::optional<SplitColumns> splitSparseColumns(const MatrixRef& x);

// `products` is gram(dense, weights). Returns it extended to the sparse columns.
Matrix extendGram(const Matrix& products, const MatrixRef& dense, const SparseColumns& sparse,
                  const VectorRef& weights);

}  // namespace cutoff
