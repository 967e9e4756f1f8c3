#include "tables/copies.hpp"

#include <algorithm>
#include <bit>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/split_mix.hpp"

namespace cutoff {
namespace {

using Hash = std::uint64_t;
using Tally = boost::unordered_flat_map<Hash, int>;

// A row's hash is the sum of its cells', so a cell can be taken out again.
Hash hashOf(const Matrix& x, Index row, Index column) {
  // Adding 0 turns −0 into 0.
  const double value = x(row, column) + 0.0;
  const Hash bits = (std::isnan(value) ? 1 : std::bit_cast<Hash>(value)) ^
                    SplitMix(0, static_cast<std::uint32_t>(column)).next();
  return SplitMix(static_cast<Seed>(bits >> 32U), static_cast<std::uint32_t>(bits)).next();
}

std::vector<Hash> rowHashes(const Matrix& x) {
  std::vector<Hash> hashes(x.rows());
  for (Index column = 0; column < x.cols(); ++column) {
    for (Index row = 0; row < x.rows(); ++row) {
      hashes[row] += hashOf(x, row, column);
    }
  }
  return hashes;
}

Tally tallyOf(const Matrix& x, RowSpan rows, Index column) {
  Tally tally;
  for (const std::int32_t row : rows) {
    ++tally[hashOf(x, row, column)];
  }
  return tally;
}

struct Variety {
  // For each row, how many distinct rows would equal it if the columns were independent.
  Numbers twins;
  // The number of values in the most varied column.
  double mostValues = 0;
};

Variety varietyOf(const Matrix& x, RowSpan distinct) {
  const auto rows = static_cast<double>(distinct.size());
  Variety variety{.twins = Numbers(x.rows(), rows)};
  for (Index column = 0; column < x.cols(); ++column) {
    Tally tally = tallyOf(x, distinct, column);
    for (Index row = 0; row < x.rows(); ++row) {
      variety.twins[row] *= tally[hashOf(x, row, column)] / rows;
    }
    variety.mostValues = std::max(variety.mostValues, static_cast<double>(tally.size()));
  }
  return variety;
}

// Where rows coincide by chance, many more differ in one column alone.
bool nearMatchesAbound(const Matrix& x, const std::vector<Hash>& hashes, RowSpan distinct) {
  for (Index column = 0; column < x.cols(); ++column) {
    Tally others;
    for (const std::int32_t row : distinct) {
      ++others[hashes[row] - hashOf(x, row, column)];
    }
    if (others.size() * 4 < distinct.size() * 3) {
      return true;
    }
  }
  return false;
}

// Whether repeats add a fifth to the rows, or a half to one class, as after oversampling.
bool areFrequent(const Matrix& x, RowSpan repeats, RowSpan distinct) {
  Tally originals = tallyOf(x, distinct, x.cols() - 1);
  bool frequent = repeats.size() * 5 > distinct.size();
  for (const auto& [label, count] : tallyOf(x, repeats, x.cols() - 1)) {
    frequent = frequent || (count >= 10 && originals[label] >= 3 && count * 2 > originals[label]);
  }
  return frequent;
}

bool areCopies(const Matrix& x, const std::vector<Hash>& hashes, RowSpan repeats,
               RowSpan distinct) {
  const auto rows = static_cast<double>(distinct.size());
  if (x.cols() < 3 || rows < 8 || repeats.size() * 100 < distinct.size()) {
    return false;
  }
  // A row of common values, such as all zeros, proves nothing by coming again.
  const Variety variety = varietyOf(x, distinct);
  const auto isCommon = [&](std::int32_t row) { return variety.twins[row] > 0.2; };
  Rows unlikely(repeats.begin(), repeats.end());
  std::erase_if(unlikely, isCommon);
  double expected = 0;
  for (const std::int32_t row : distinct) {
    expected += isCommon(row) ? 0 : variety.twins[row] / 2;
  }
  if (static_cast<double>(unlikely.size()) <= (5 * expected) + 2) {
    return false;
  }
  // A measurement that is seldom the same twice vouches for a few copies. Else, columns that go
  // together could explain them, unless there are very few columns.
  return variety.mostValues >= 0.8 * rows ||
         (areFrequent(x, unlikely, distinct) &&
          (x.cols() <= 4 || !nearMatchesAbound(x, hashes, distinct)));
}

}  // namespace

Repeats findCopies(const CopiesRequest& request) {
  const std::vector<Hash> hashes = rowHashes(request.x);
  Repeats repeats;
  Rows distinct;
  Tally seen;
  seen.reserve(hashes.size());
  for (std::int32_t row = 0; row < request.x.rows(); ++row) {
    (seen[hashes[row]]++ == 0 ? distinct : repeats.rows).push_back(row);
  }
  repeats.areCopies = areCopies(request.x, hashes, repeats.rows, distinct);
  return repeats;
}

}  // namespace cutoff
