#include "tables/stop_finder.hpp"

#include <bit>
#include <cstring>

#include "core/whole_lanes.hpp"
#include "tables/padded_text.hpp"

namespace cutoff {
namespace {

constexpr std::size_t windowBytes = 64;
static_assert(windowBytes <= textPadding);

// One bit for each of 16 bytes.
std::uint64_t stopsAmong(const char* first, char delimiter) {
  using Bytes = char __attribute__((vector_size(16)));
  Bytes bytes;
  std::memcpy(&bytes, first, sizeof bytes);
  const auto found = (bytes == delimiter) | (bytes == '\n') | (bytes == '\r') | (bytes == '"');
  return bitsOfByteMask(found);
}

}  // namespace

void StopFinder::listMore() {
  const std::string_view text = text_;
  const char delimiter = delimiter_;
  const std::size_t from = to_;
  std::size_t window = from;
  std::size_t count = 0;
  for (; window < from + stretchBytes && window <= text.size(); window += windowBytes) {
    std::uint64_t stops = 0;
    for (std::size_t at = 0; at < windowBytes; at += 16) {
      // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the padding follows the view.
      stops |= stopsAmong(text.data() + window + at, delimiter) << at;
    }
    const std::size_t total = count + static_cast<std::size_t>(std::popcount(stops));
    // Writing too many saves a branch; the next window overwrites them.
    for (; count < total; count += unrolled) {
      for (std::size_t at = 0; at < unrolled; ++at, stops &= stops - 1) {
        stops_[count + at] = static_cast<std::uint32_t>(window + std::countr_zero(stops));
      }
    }
    count = total;
  }
  from_ = from;
  to_ = window;
  taken_ = 0;
  count_ = count;
}

void StopFinder::seek(std::size_t position) {
  if (position < from_ || position >= to_) {
    to_ = position;
    listMore();
  }
  while (taken_ > 0 && stops_[taken_ - 1] >= position) {
    --taken_;
  }
  while (taken_ < count_ && stops_[taken_] < position) {
    ++taken_;
  }
}

}  // namespace cutoff
