#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "tables/padded_text.hpp"

namespace cutoff {

// Remembers the codes of padded words, by open addressing. It forgets them all when it is a
// quarter full: among that many different words, few come again.
class WordIndex {
 public:
  explicit WordIndex(std::size_t expectedWords)
      : capacity_(std::bit_ceil(std::clamp<std::size_t>(4 * expectedWords, 16, 4096))) {}

  // 0 for a word that it does not hold.
  [[gnu::always_inline]] std::int32_t codeOf(std::string_view word) {
    return slots_.empty() ? 0 : slotOf(word).code;
  }

  void add(std::string_view word, std::int32_t code) {
    if (added_++ % (capacity_ / 4) == 0) {
      slots_.assign(capacity_, {});
    }
    slotOf(word) = {.head = partOf(word, 0), .word = word, .code = code};
  }

 private:
  struct Slot {
    std::uint64_t head = 0;
    std::string_view word;
    // 0 in a free slot.
    std::int32_t code = 0;
  };

  static constexpr std::size_t partBytes = 8;

  // The bytes from `offset` on, with zeros past the end of the word.
  static std::uint64_t partOf(std::string_view word, std::size_t offset) {
    const std::size_t halfBits = 4 * std::min(word.size() - offset, partBytes);
    return eightBytesAt(word, offset) & ~(~std::uint64_t{0} << halfBits << halfBits);
  }

  static bool haveSameTail(std::string_view first, std::string_view second) {
    std::uint64_t differing = first.size() ^ second.size();
    for (std::size_t at = partBytes; differing == 0 && at < first.size(); at += partBytes) {
      differing = partOf(first, at) ^ partOf(second, at);
    }
    return differing == 0;
  }

  // The word's slot, or the free one where it belongs.
  [[gnu::always_inline]] Slot& slotOf(std::string_view word) {
    constexpr std::uint64_t goldenRatio = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t head = partOf(word, 0);
    std::uint64_t hash = head * goldenRatio;
    for (std::size_t at = partBytes; at < word.size(); at += partBytes) {
      hash = (std::rotl(hash, 32) ^ partOf(word, at)) * goldenRatio;
    }
    for (auto place = static_cast<std::size_t>(hash >> 52U);; ++place) {
      Slot& slot = slots_[place & (capacity_ - 1)];
      if (slot.code == 0 || (slot.head == head && haveSameTail(slot.word, word))) {
        return slot;
      }
    }
  }

  std::size_t capacity_;
  std::size_t added_ = 0;
  std::vector<Slot> slots_;
};

}  // namespace cutoff
