#pragma once

#include <array>
#include <bit>
#include <limits>
#include <numbers>

#include "core/simd.hpp"

namespace cutoff {

// The standard library has no SIMD exp or log, and Eigen's fall back to scalar code in wasm.
template <class Scalar>
class LaneMath {
  static constexpr bool single = std::is_same_v<Scalar, float>;

 public:
  using Values = Lanes<Scalar>;
  using Bits = std::conditional_t<single, Bits4, Bits2>;

  static Bits bitsOf(Values x) { return std::bit_cast<Bits>(x); }
  static Values fromBits(Bits bits) { return std::bit_cast<Values>(bits); }
  static Bits signBit() { return bitsOf(-Values{}); }

  // Past this |z|, decay stops falling, well clear of slow subnormal numbers.
  static constexpr Scalar farthest = single ? 30 : 300;

  // e^−|z| = 2ⁿ·eʳ with |r| ≤ ln(2) / 2.
  static Values decay(Values z) {
    const Values lowest = Values{} - farthest;
    // Adding this rounds to a whole number and leaves it in the low bits.
    constexpr auto rounder = static_cast<Scalar>(3ULL << (fractionBits - 1));
    Values x = fromBits(bitsOf(z) | signBit());
    x = x < lowest ? lowest : x;
    const Values shifted = (x * std::numbers::log2e_v<Scalar>)+rounder;
    const Values r = x - ((shifted - rounder) * std::numbers::ln2_v<Scalar>);
    return fromBits(bitsOf(1 + (r * sum(expSeries, r))) + (bitsOf(shifted) << fractionBits));
  }

  // ln(1 + f), given s = f / (2 + f) for f from 0 to 1.
  static Values twiceAtanh(Values s) { return s * sum(atanhSeries, s * s); }

  // ln(1 + x) for x ≥ 0, where 1 + x = 2ⁿ·(1 + f).
  static Values log1p(Values x) {
    const Bits one = bitsOf(Values{} + 1);
    const Values power = fromBits(bitsOf(1 + x) >> fractionBits << fractionBits);
    // In the low bits of 2^fractionBits, n reads as a whole number.
    const Values shift = Values{} + static_cast<Scalar>(1ULL << fractionBits);
    const Values n = fromBits(bitsOf(shift) | ((bitsOf(power) - one) >> fractionBits)) - shift;
    const Values above = x - (power - 1);
    return (n * std::numbers::ln2_v<Scalar>)+twiceAtanh(above / ((2 * power) + above));
  }

 private:
  static constexpr unsigned fractionBits = std::numeric_limits<Scalar>::digits - 1;
  using Series = std::array<Scalar, single ? 8 : 12>;

  // (eʳ − 1) / r = Σ rᵏ / (k + 1)!
  static constexpr Series expSeries = [] {
    Series series{1};
    for (std::size_t k = 1; k < series.size(); ++k) {
      series[k] = series[k - 1] / static_cast<Scalar>(k + 1);
    }
    return series;
  }();

  // 2·atanh(s) / s = Σ 2·(s²)ᵏ / (2k + 1)
  static constexpr Series atanhSeries = [] {
    Series series{};
    for (std::size_t k = 0; k < series.size(); ++k) {
      series[k] = 2 / static_cast<Scalar>((2 * k) + 1);
    }
    return series;
  }();

  // Estrin's scheme, whose short chains keep the processor busy.
  static Values sum(const Series& c, Values x) {
    const Values x2 = x * x;
    const Values x4 = x2 * x2;
    const auto four = [&](std::size_t k) {
      return (c[k] + (c[k + 1] * x)) + ((c[k + 2] + (c[k + 3] * x)) * x2);
    };
    if constexpr (single) {
      return four(0) + (four(4) * x4);
    } else {
      return four(0) + ((four(4) + (four(8) * x4)) * x4);
    }
  }
};

}  // namespace cutoff
