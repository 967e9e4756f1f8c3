#include "sampling/coarse_points.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/error.hpp"
#include "core/middle.hpp"

namespace cutoff {
namespace {

constexpr int leafSize = KdTree::leafSize;
// Twice a coordinate fits 16 bits, and any squared distance 31.
constexpr double coarseRadius = 16'000;

using Pair = std::array<std::int16_t, 2>;

// The medians of a few points, which an outlier cannot drag away.
Vector centreOf(const Matrix& points) {
  const Index stride = 1 + (points.cols() / 16);
  Vector centre(points.rows());
  for (Index axis = 0; axis < points.rows(); ++axis) {
    centre(axis) = middleValue(points.row(axis)(Eigen::seq(0, points.cols() - 1, stride)));
  }
  return centre;
}

}  // namespace

CoarsePoints::CoarsePoints(const Matrix& points)
    : pairCount_(static_cast<int>(points.rows() + 1) / 2),
      lines_(lineOf(static_cast<int>(points.cols()), 0)) {
  const Vector centre = centreOf(points);
  Vector lengths(points.cols());
  for (Index slot = 0; slot < points.cols(); ++slot) {
    lengths(slot) = (points.col(slot) - centre).norm();
  }
  const double longest = lengths.maxCoeff();
  if (!std::isfinite(4 * longest * longest)) {
    fail("distancesOverflow", "x");
  }
  // Far points are drawn in onto a ball. That lengthens no distance, and leaves digits for the
  // rest.
  const double typical = middleValue(lengths);
  const double radius = std::max(1e-140, typical > 0 ? std::min(longest, 16 * typical) : longest);
  // Rounding two points adds at most √axes to their distance d, and (d + e)² ≤ (1 + 1/m)·d² + (1 +
  // m)·e².
  constexpr double m = 128;
  stretch_ = (1 + (1 / m)) * (coarseRadius / radius) * (coarseRadius / radius);
  slack_ = ((1 + m) * static_cast<double>(points.rows())) + 2;

  Eigen::ArrayXd scaled = Eigen::ArrayXd::Zero(2 * pairCount_);
  for (int slot = 0; slot < points.cols(); ++slot) {
    scaled.head(points.rows()) =
        (points.col(slot) - centre) * (coarseRadius / std::max(radius, lengths(slot)));
    const auto put = [&](int index, std::int32_t number) {
      lines_[lineOf(slot, index)][slot % leafSize / 4][slot % 4] = number;
    };
    std::int32_t square = 0;
    for (int index = 0; index < pairCount_; ++index) {
      const Pair pair{static_cast<std::int16_t>(std::nearbyint(scaled(2 * index))),
                      static_cast<std::int16_t>(std::nearbyint(scaled((2 * index) + 1)))};
      square += (pair[0] * pair[0]) + (pair[1] * pair[1]);
      put(index + 1, std::bit_cast<std::int32_t>(pair));
    }
    put(0, square);
  }
}

void CoarsePoints::aim(Probe& probe, int slot) const {
  const auto get = [&](int index) {
    return lines_[lineOf(slot, index)][slot % leafSize / 4][slot % 4];
  };
  probe.square = get(0);
  probe.pairs.resize(pairCount_);
  for (int index = 0; index < pairCount_; ++index) {
    const auto pair = std::bit_cast<Shorts8>(Ints4{} + get(index + 1));
    probe.pairs[index] = std::bit_cast<Ints4>(-(pair + pair));
  }
}

}  // namespace cutoff
