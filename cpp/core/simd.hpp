#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace cutoff {

// 128-bit vectors, the width of wasm SIMD. Arithmetic and comparisons work lane by lane.
using Double2 = double __attribute__((vector_size(16)));
using Float4 = float __attribute__((vector_size(16)));
using Bits2 = std::uint64_t __attribute__((vector_size(16)));
using Bits4 = std::uint32_t __attribute__((vector_size(16)));

template <class Scalar>
using Lanes = std::conditional_t<std::is_same_v<Scalar, float>, Float4, Double2>;

template <class Scalar>
inline constexpr int laneCount = 16 / sizeof(Scalar);

template <class Scalar>
Lanes<Scalar> loadLanes(const Scalar* from) {
  Lanes<Scalar> lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

template <class Scalar>
void storeLanes(Scalar* to, Lanes<Scalar> lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

inline double sumOfLanes(Double2 lanes) { return lanes[0] + lanes[1]; }
inline double sumOfLanes(Float4 lanes) { return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]); }

// Four doubles, rounded to single precision.
inline Float4 narrowed(Double2 low, Double2 high) {
#ifdef __wasm_simd128__
  // Left to itself, the compiler rounds one lane at a time.
  const auto half = [](Double2 lanes) {
    return wasm_f32x4_demote_f64x2_zero(std::bit_cast<v128_t>(lanes));
  };
  return std::bit_cast<Float4>(wasm_i64x2_shuffle(half(low), half(high), 0, 2));
#else
  return __builtin_convertvector(__builtin_shufflevector(low, high, 0, 1, 2, 3), Float4);
#endif
}

// Between doubles in memory and lanes of either precision.
template <class Scalar>
Lanes<Scalar> loadDoubles(const double* from) {
  if constexpr (std::is_same_v<Scalar, float>) {
    return narrowed(loadLanes(from), loadLanes(from + 2));
  } else {
    return loadLanes(from);
  }
}

inline void storeDoubles(double* to, Double2 lanes) { storeLanes(to, lanes); }
inline void storeDoubles(double* to, Float4 lanes) {
  storeLanes(to, __builtin_convertvector(__builtin_shufflevector(lanes, lanes, 0, 1), Double2));
  storeLanes(to + 2, __builtin_convertvector(__builtin_shufflevector(lanes, lanes, 2, 3), Double2));
}

// Replaces the values two at a time. An odd one out is paired with itself.
template <class Map>
void mapPairs(std::span<double> values, Map map) {
  const double last = values.empty() ? 0 : values.back();
  for (std::size_t at = 0; at + 1 < values.size(); at += 2) {
    storeLanes(&values[at], map(loadLanes(&values[at])));
  }
  if (values.size() % 2 == 1) {
    values.back() = map(Double2{last, last})[0];
  }
}

// Whether a comparison holds in any lane.
template <class Mask>
bool anyLane(Mask mask) {
  const auto halves = std::bit_cast<Bits2>(mask);
  return (halves[0] | halves[1]) != 0;
}

}  // namespace cutoff
