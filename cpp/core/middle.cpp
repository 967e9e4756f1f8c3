#include "core/middle.hpp"

#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>

namespace cutoff {
namespace {

// Moves the values under `bound` to the front, and counts them. It has no branch to mispredict,
// which std::nth_element does on every other value.
[[gnu::noinline]] std::size_t moveLowerToFront(std::span<double> values, double bound) {
  std::size_t lower = 0;
  for (double& value : values) {
    const double moved = std::exchange(value, values[lower]);
    values[lower] = moved;
    lower += static_cast<std::size_t>(moved < bound);
  }
  return lower;
}

// Quickselect. As in Floyd and Rivest (1975), a sample gives a pivot just past the rank, on the
// side where most values are, so that two passes leave few of them.
// NOLINTNEXTLINE(misc-no-recursion): each level has a 64th of the values.
double valueOfRank(std::span<double> values, std::size_t rank) {
  constexpr std::size_t stride = 64;
  while (true) {
    double pivot = values[values.size() / 2];
    if (const std::size_t count = values.size() / stride; count >= 16) {
      for (std::size_t at = 0; at < count; ++at) {
        std::swap(values[at], values[at * stride]);
      }
      const std::size_t margin = 1 + (count / 32);
      const std::size_t near = rank / stride;
      pivot = valueOfRank(values.first(count), 2 * near < count ? near + margin : near - margin);
    }
    std::size_t lower = moveLowerToFront(values, pivot);
    if (rank < lower) {
      values = values.first(lower);
      continue;
    }
    if (lower == 0) {
      lower =
          moveLowerToFront(values, std::nextafter(pivot, std::numeric_limits<double>::infinity()));
      // Nothing is under the successor of an infinite pivot, or of NaN.
      if (rank < lower || lower == 0) {
        return pivot;
      }
    }
    values = values.subspan(lower);
    rank -= lower;
  }
}

}  // namespace

double middleValue(Vector values) {
  const auto count = static_cast<std::size_t>(values.size());
  return valueOfRank({values.data(), count}, count / 2);
}

}  // namespace cutoff
