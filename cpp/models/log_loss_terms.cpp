// The standard library has no SIMD exp or log, and Eigen's fall back to scalar code in wasm.
#include "models/log_loss_terms.hpp"

#include <array>
#include <bit>
#include <numbers>

#include "core/simd.hpp"

namespace cutoff {
namespace {

constexpr std::size_t seriesTerms = 12;
using Series = std::array<double, seriesTerms>;

// (eʳ − 1) / r = Σ rᵏ / (k + 1)!
constexpr Series expSeries = [] {
  Series series{1};
  for (std::size_t k = 1; k < seriesTerms; ++k) {
    series[k] = series[k - 1] / static_cast<double>(k + 1);
  }
  return series;
}();

// 2·atanh(s) / s = Σ 2·(s²)ᵏ / (2k + 1)
constexpr Series atanhSeries = [] {
  Series series{};
  for (std::size_t k = 0; k < seriesTerms; ++k) {
    series[k] = 2 / static_cast<double>((2 * k) + 1);
  }
  return series;
}();

// Estrin's scheme, whose short chains keep the processor busy.
Double2 sumSeries(const Series& c, Double2 x) {
  const Double2 x2 = x * x;
  const Double2 x4 = x2 * x2;
  const auto four = [&](std::size_t k) {
    return (c[k] + (c[k + 1] * x)) + ((c[k + 2] + (c[k + 3] * x)) * x2);
  };
  return four(0) + ((four(4) + (four(8) * x4)) * x4);
}

constexpr std::uint64_t signBit = 1ULL << 63U;

Bits2 bitsOf(Double2 x) { return std::bit_cast<Bits2>(x); }
Double2 fromBits(Bits2 bits) { return std::bit_cast<Double2>(bits); }

// e^−|z| = 2ⁿ·eʳ with |r| ≤ ln(2) / 2. It stops falling at e⁻³⁰⁰, clear of slow subnormal numbers.
Double2 decay(Double2 z) {
  constexpr Double2 lowest{-300, -300};
  // Adding this rounds to a whole number and leaves it in the low bits.
  constexpr double rounder = 0x1.8p52;
  Double2 x = fromBits(bitsOf(z) | signBit);
  x = x < lowest ? lowest : x;
  const Double2 shifted = (x * std::numbers::log2e) + rounder;
  const Double2 r = x - ((shifted - rounder) * std::numbers::ln2);
  return fromBits(bitsOf(1 + (r * sumSeries(expSeries, r))) + (bitsOf(shifted) << 52U));
}

}  // namespace

double logLossTerms(Index count, const double* signedWeights, double* scores, double* curvatures) {
  for (Index i = 0; i < count; i += 2) {
    storeLanes(curvatures + i, decay(loadLanes(scores + i)));
  }
  Double2 loss{};
  for (Index i = 0; i < count; i += 2) {
    const Double2 signedWeight = loadLanes(signedWeights + i);
    const Bits2 sign = bitsOf(signedWeight) & signBit;
    const Double2 weight = fromBits(bitsOf(signedWeight) ^ sign);
    const Double2 margin = fromBits(bitsOf(loadLanes(scores + i)) ^ sign);
    const Double2 e = loadLanes(curvatures + i);
    // One division yields σ(|z|) = 1 / (1 + e) and s, where ln(1 + e) = 2·atanh(s).
    const Double2 reciprocal = 1 / ((1 + e) * (2 + e));
    const Double2 likely = (2 + e) * reciprocal;
    const Double2 unlikely = e * likely;
    const Double2 s = e * (1 + e) * reciprocal;
    const auto wrong = margin < 0;
    loss += weight * ((s * sumSeries(atanhSeries, s * s)) - (wrong ? margin : Double2{}));
    storeLanes(scores + i, -signedWeight * (wrong ? likely : unlikely));
    storeLanes(curvatures + i, weight * likely * unlikely);
  }
  return sumOfLanes(loss);
}

}  // namespace cutoff
