#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/matrix.hpp"
#include "core/whole_lanes.hpp"
#include "sampling/kd_tree.hpp"

namespace cutoff {

// Points rounded to 16-bit whole numbers, which one instruction multiplies eight at a time. Their
// distances rule out nearly every point that is too far, and never one that is near enough.
class CoarsePoints {
 public:
  // One column for each slot of a tree.
  explicit CoarsePoints(const Matrix& points);

  // A point, laid out to be compared with a leaf.
  struct Probe {
    std::vector<Ints4> pairs;
    std::int32_t square = 0;
    std::int32_t limit = 0;
  };

  void aim(Probe& probe, int slot) const;
  // From now on the probe finds the points within this true squared distance.
  void narrow(Probe& probe, double distance) const {
    const double coarse = std::min((distance * stretch_) + slack_, 1.5e9);
    probe.limit = static_cast<std::int32_t>(coarse) - probe.square;
  }

  // A bit for each slot of a leaf, set if its point may be within the probe's distance.
  [[nodiscard]] std::uint32_t near(const Probe& probe, int firstSlot) const {
    // ‖a − b‖² − ‖a‖² = ‖b‖² − 2a·b
    const Line* line = &lines_[lineOf(firstSlot, 0)];
    Line sums = *line;
    for (const Ints4 pair : probe.pairs) {
      ++line;
      for (std::size_t i = 0; i < sums.size(); ++i) {
        sums[i] += pairProducts((*line)[i], pair);
      }
    }
    const auto sixteen = [&](std::size_t i) {
      const auto under = [&](std::size_t k) { return sums[i + k] < probe.limit; };
      return bitsOfMasks(under(0), under(1), under(2), under(3));
    };
    return sixteen(0) | (sixteen(4) << 16U);
  }

 private:
  // One 32-bit number for each slot of a leaf.
  using Line = std::array<Ints4, KdTree::leafSize / 4>;

  [[nodiscard]] std::size_t lineOf(int slot, int index) const {
    return (slot / KdTree::leafSize * (pairCount_ + 1)) + index;
  }

  int pairCount_;
  // For each leaf, the squared lengths, then the coordinates two axes at a time.
  std::vector<Line> lines_;
  // A coarse squared distance is under stretch·(the true one) + slack.
  double stretch_ = 0;
  double slack_ = 0;
};

}  // namespace cutoff
