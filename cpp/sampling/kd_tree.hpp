#pragma once

#include <vector>

#include "core/matrix.hpp"
#include "core/types.hpp"

namespace cutoff {

// The rows of a matrix, split along one axis at a time into leaves of rows that lie close together.
struct KdTree {
  static constexpr int leafSize = 32;
  static constexpr int emptySlot = -1;

  struct Node {
    // The low child comes right after its parent. 0 in a leaf.
    int highChild = 0;
    Index axis = 0;
    // On that axis, no row of the low child is above the first, or of the high child below the
    // second.
    double lowEnd = 0;
    double highStart = 0;
    // In a leaf: its rows are in `count` slots from `firstSlot`.
    int firstSlot = 0;
    int count = 0;
  };

  std::vector<Node> nodes;
  // `leafSize` for each leaf.
  Rows slots;
};

KdTree growKdTree(const MatrixRef& x);

}  // namespace cutoff
