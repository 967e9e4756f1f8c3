#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "core/types.hpp"

namespace cutoff {

// The stream of numpy.random.RandomState(seed), which scikit-learn and imbalanced-learn use:
// Matsumoto and Nishimura's MT19937.
class RandomState {
 public:
  explicit RandomState(Seed seed);

  std::uint32_t next32() {
    if (position_ == stateSize) {
      refill();
    }
    return output_[position_++];
  }
  // In [0, 1).
  double uniform();
  double normal();
  // randint(bound, size=count): 0 ≤ value < bound.
  Rows below(std::int32_t bound, std::size_t count);
  void shuffle(std::span<std::int32_t> values);
  Rows permutation(std::int32_t count);
  // choice(population, count, replace=False)
  Rows choice(std::int32_t population, std::int32_t count);

 private:
  static constexpr std::size_t stateSize = 624;

  void refill();

  std::array<std::uint32_t, stateSize> state_{};
  std::array<std::uint32_t, stateSize> output_{};
  std::size_t position_ = stateSize;
  std::optional<double> spareNormal_;
};

// The stream of numpy.random.default_rng(seed): O'Neill's PCG64, seeded by SeedSequence.
class DefaultRng {
 public:
  explicit DefaultRng(Seed seed);

  std::uint64_t next64();
  std::uint32_t next32();
  // In [0, 1).
  double uniform();
  double normal();
  // integers(bound): 0 ≤ value < bound.
  std::int32_t below(std::int32_t bound);
  Rows below(std::int32_t bound, std::size_t count);
  void shuffle(std::span<std::int32_t> values);
  Rows permutation(std::int32_t count);
  // choice(population, count, replace=False)
  Rows choice(std::int32_t population, std::int32_t count);

 private:
  void shuffleTail(Rows& values, std::int32_t first);

  __uint128_t state_ = 0;
  __uint128_t increment_ = 0;
  std::optional<std::uint32_t> spareHalf_;
};

// 0, 1, … count − 1
Rows allRows(std::size_t count);

}  // namespace cutoff
