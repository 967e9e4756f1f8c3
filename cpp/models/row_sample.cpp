#include "models/row_sample.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace cutoff {

RowSample sampleRows(const VectorRef& weights, const Vector& reach, double size) {
  const double rate = size / weights.dot(reach);

  RowSample sample{.rows = Rows(weights.size()), .weights = {}};
  const auto chanceOf = [&](Index row) { return std::min(1.0, rate * weights(row) * reach(row)); };
  // Systematic sampling: a row is taken each time the running sum of chances passes a whole number.
  // In fixed point, the whole part is the number of rows taken. Adding 2²² leaves a chance in the
  // low bits, in units of 2⁻³⁰, sooner than a cast would.
  std::uint64_t sum = 1U << 29U;
  for (std::int32_t row = 0; row < weights.size(); ++row) {
    sample.rows[sum >> 30U] = row;
    sum += static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(chanceOf(row) + 0x1p22));
  }
  sample.rows.resize(sum >> 30U);
  for (const std::int32_t row : sample.rows) {
    sample.weights.push_back(weights(row) / chanceOf(row));
  }
  return sample;
}

}  // namespace cutoff
