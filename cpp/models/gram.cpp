#include "models/gram.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/simd.hpp"

namespace cutoff {
namespace {

// A block stays in cache while all its products are taken. A power of two would make its columns
// compete for the same cache sets.
constexpr Index blockRows = 216;
// 4 × 2 sums and their operands fit the vector registers. With 3 × 3, V8 spills one.
constexpr Index tileRows = 4;
constexpr Index tileColumns = 2;

using Block = Eigen::Matrix<double, blockRows, Eigen::Dynamic>;

Index widthOf(const MatrixRef& x, const GramOptions& options) {
  return x.cols() + (options.last.empty() ? 0 : 1);
}

// Fills `block` with √weight·(1, row − centre), padded with a zero row to an even height.
void pack(const MatrixRef& x, const GramOptions& options, Index first, Index count, Block& block) {
  auto roots = block.col(0).head(count).array();
  if (options.weights.empty()) {
    roots.setOnes();
  } else {
    roots = Eigen::Map<const Eigen::ArrayXd>(&options.weights[first], count).sqrt();
  }
  for (Index column = 0; column < widthOf(x, options); ++column) {
    const double centre = options.centre.empty() ? 0 : options.centre[column];
    const double* values = column < x.cols() ? x.col(column).data() : options.last.data();
    auto packed = block.col(column + 1).head(count).array();
    if (options.rows.empty()) {
      packed = (Eigen::ArrayXd::Map(values + first, count) - centre) * roots;
    } else {
      for (Index i = 0; i < count; ++i) {
        packed(i) = (values[options.rows[first + i]] - centre) * roots(i);
      }
    }
  }
  if (count % 2 != 0) {
    block.row(count).setZero();
  }
}

void addTile(const Block& block, Index count, Index left, Index right, Matrix& sums) {
  std::array<std::array<Double2, tileRows>, tileColumns> products{};
  const double* a = block.col(left).data();
  const double* b = block.col(right).data();
  for (const double* end = a + count; a < end; a += 2, b += 2) {
    for (Index j = 0; j < tileColumns; ++j) {
      for (Index i = 0; i < tileRows; ++i) {
        products[j][i] += loadLanes(a + (i * blockRows)) * loadLanes(b + (j * blockRows));
      }
    }
  }
  for (Index j = 0; j < tileColumns; ++j) {
    for (Index i = 0; i < tileRows; ++i) {
      sums(left + i, right + j) += sumOfLanes(products[j][i]);
    }
  }
}

// Not inlined, so that a wasm engine optimises it while a long first call is still running.
[[gnu::noinline]] void addBlock(const Block& block, Index count, Matrix& sums) {
  for (Index right = 0; right < block.cols(); right += tileColumns) {
    for (Index left = 0; left <= right; left += tileRows) {
      addTile(block, count, left, right, sums);
    }
  }
}

}  // namespace

Matrix gram(const MatrixRef& x, const GramOptions& options) {
  const Index rows = options.rows.empty() ? x.rows() : std::ssize(options.rows);
  const Index size = widthOf(x, options) + 1;
  const Index padded = (size + tileRows - 1) / tileRows * tileRows;
  Block block(blockRows, padded);
  block.rightCols(padded - size).setZero();
  Matrix sums = Matrix::Zero(padded, padded);
  for (Index first = 0; first < rows; first += blockRows) {
    const Index count = std::min(blockRows, rows - first);
    pack(x, options, first, count, block);
    addBlock(block, count, sums);
  }
  return sums.topLeftCorner(size, size).selfadjointView<Eigen::Upper>();
}

}  // namespace cutoff
