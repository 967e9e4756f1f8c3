#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cutoff {

// Goes through the places where a field may stop: delimiters, line ends and quotes. It lists a few
// thousand at a time, with no branch on any one byte.
class StopFinder {
 public:
  // The text is padded with line ends.
  StopFinder(std::string_view text, char delimiter) : text_(text), delimiter_(delimiter) {}

  // Must not be called again once it has given the end of the text.
  std::size_t next() {
    while (taken_ == count_) {
      listMore();
    }
    return stops_[taken_++];
  }

  // Makes the next stop the first one at or after `position`.
  void seek(std::size_t position);

 private:
  static constexpr std::size_t stretchBytes = 4096;
  static constexpr std::size_t unrolled = 12;

  void listMore();

  std::string_view text_;
  char delimiter_;
  // The stretch of text whose stops are listed.
  std::size_t from_ = 0;
  std::size_t to_ = 0;
  std::size_t taken_ = 0;
  std::size_t count_ = 0;
  std::array<std::uint32_t, stretchBytes + unrolled> stops_{};
};

}  // namespace cutoff
