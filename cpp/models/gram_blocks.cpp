#include "models/gram_blocks.hpp"

#include <algorithm>
#include <array>

#include "core/simd.hpp"

namespace cutoff {
namespace {

// 4 × 2 sums and their operands fit the vector registers. With 3 × 3, V8 spills one.
constexpr Index tileRows = 4;
constexpr Index tileColumns = 2;

// A block stays in the second-level cache while all its products are taken. Within that, taller is
// better, since its columns are then read from memory in long runs.
constexpr Index cachedBytes = 400'000;

template <class Scalar>
void addTile(const Scalar* a, const Scalar* b, Index count, double* sums, Index sumsStride) {
  constexpr Index stride = GramBlocks<Scalar>::stride;
  constexpr Index step = laneCount<Scalar>;
  std::array<std::array<Lanes<Scalar>, tileRows>, tileColumns> products{};
  for (const Scalar* end = a + count; a < end; a += step, b += step) {
    for (Index j = 0; j < tileColumns; ++j) {
      for (Index i = 0; i < tileRows; ++i) {
        products[j][i] += loadLanes(a + (i * stride)) * loadLanes(b + (j * stride));
      }
    }
  }
  for (Index j = 0; j < tileColumns; ++j) {
    for (Index i = 0; i < tileRows; ++i) {
      sums[(j * sumsStride) + i] += sumOfLanes(products[j][i]);
    }
  }
}

}  // namespace

template <class Scalar>
GramBlocks<Scalar>::GramBlocks(Index size)
    : size_(size),
      height_(std::clamp<Index>(cachedBytes / 64 / size * 64 / sizeof(Scalar), stride / 8, stride)),
      block_(stride, (size + tileRows - 1) / tileRows * tileRows),
      sums_(Matrix::Zero(block_.cols(), block_.cols())) {}

template <class Scalar>
void GramBlocks<Scalar>::add(Index count) {
  // Zeros complete the last vector of each column, and the last tile.
  const Index padded = (count + laneCount<Scalar> - 1) / laneCount<Scalar> * laneCount<Scalar>;
  for (Index index = 0; index < block_.cols(); ++index) {
    std::fill(column(index) + (index < size_ ? count : 0), column(index) + padded, 0);
  }
  for (Index left = 0; left < size_; left += tileRows) {
    for (Index right = left; right < size_; right += tileColumns) {
      addTile(column(left), column(right), padded, &sums_(left, right), sums_.rows());
    }
  }
}

template <class Scalar>
Matrix GramBlocks<Scalar>::total() const {
  return sums_.topLeftCorner(size_, size_).template selfadjointView<Eigen::Upper>();
}

template class GramBlocks<float>;
template class GramBlocks<double>;

}  // namespace cutoff
