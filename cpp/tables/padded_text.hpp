#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace cutoff {

// How many bytes may be read past the end of any field, so that text is read by whole words.
inline constexpr std::size_t textPadding = 64;

// Eight bytes of padded text, the first of them in the lowest bits.
inline std::uint64_t eightBytesAt(std::string_view padded, std::size_t offset) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t bytes = 0;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the padding follows the view.
  std::memcpy(&bytes, padded.data() + offset, sizeof bytes);
  return bytes;
}

constexpr std::uint64_t inEachByte(std::uint8_t byte) { return byte * 0x0101'0101'0101'0101ULL; }

}  // namespace cutoff
