#pragma once

#include <bit>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// Wasm instructions on whole numbers that no operator spells, and what they do anywhere else.
namespace cutoff {

using Ints4 = std::int32_t __attribute__((vector_size(16)));
using Shorts8 = std::int16_t __attribute__((vector_size(16)));

// Each lane holds two 16-bit numbers. Gives a₀·b₀ + a₁·b₁ for each.
inline Ints4 pairProducts(Ints4 a, Ints4 b) {
#ifdef __wasm_simd128__
  return wasm_i32x4_dot_i16x8(a, b);
#else
  const auto left = std::bit_cast<Shorts8>(a);
  const auto right = std::bit_cast<Shorts8>(b);
  Ints4 sums{};
  for (int half = 0; half < 8; ++half) {
    sums[half / 2] += left[half] * right[half];
  }
  return sums;
#endif
}

// One bit for each of the two lanes of a comparison.
template <class Mask>
std::uint32_t bitsOfMask(Mask mask) {
#ifdef __wasm_simd128__
  return wasm_i64x2_bitmask(std::bit_cast<v128_t>(mask));
#else
  return (mask[0] & 1) | (mask[1] & 2);
#endif
}

// One bit for each of the sixteen lanes of a comparison of bytes.
template <class Mask>
std::uint32_t bitsOfByteMask(Mask mask) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(std::bit_cast<v128_t>(mask));
#else
  std::uint32_t bits = 0;
  for (unsigned lane = 0; lane < sizeof mask; ++lane) {
    bits |= mask[lane] != 0 ? 1U << lane : 0;
  }
  return bits;
#endif
}

// One bit for each of the sixteen lanes of four comparisons.
inline std::uint32_t bitsOfMasks(Ints4 a, Ints4 b, Ints4 c, Ints4 d) {
#ifdef __wasm_simd128__
  return bitsOfByteMask(
      wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(a, b), wasm_i16x8_narrow_i32x4(c, d)));
#else
  const Ints4 bits = ((a & 0x1) | (b & 0x10) | (c & 0x100) | (d & 0x1000)) << Ints4{0, 1, 2, 3};
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

}  // namespace cutoff
