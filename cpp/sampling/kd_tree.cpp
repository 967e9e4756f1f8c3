#include "sampling/kd_tree.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include "core/random.hpp"

namespace cutoff {
namespace {

constexpr int leafSize = KdTree::leafSize;
// Below this depth every split is even, which bounds the recursion.
constexpr int deepestGap = 64;

struct Spread {
  Index axis = 0;
  double mean = 0;
  double variance = -1;
};

// Judged on a few rows: a poor choice only costs time.
Spread widestAxis(const MatrixRef& x, RowSpan rows) {
  const std::size_t stride = rows.size() / leafSize;
  Spread widest;
  for (Index axis = 0; axis < x.cols(); ++axis) {
    const double* values = x.col(axis).data();
    const double origin = values[rows.front()];
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 1; i < leafSize; ++i) {
      const double offset = values[rows[i * stride]] - origin;
      sum += offset;
      squares += offset * offset;
    }
    const double mean = sum / leafSize;
    if (const double variance = (squares / leafSize) - (mean * mean); variance > widest.variance) {
      widest = {.axis = axis, .mean = origin + mean, .variance = variance};
    }
  }
  return widest;
}

// Splits at a wide gap around the mean, such as a category's, and otherwise into halves that fill
// their leaves.
void grow(const MatrixRef& x, std::span<std::int32_t> rows, int depth, KdTree& tree) {
  const auto size = static_cast<int>(rows.size());
  if (size <= leafSize) {
    tree.nodes.push_back({.firstSlot = static_cast<int>(tree.slots.size()), .count = size});
    for (int i = 0; i < leafSize; ++i) {
      tree.slots.push_back(i < size ? rows[i] : KdTree::emptySlot);
    }
    return;
  }
  const auto [axis, mean, variance] = widestAxis(x, rows);
  const double* values = x.col(axis).data();
  constexpr double infinity = std::numeric_limits<double>::infinity();
  KdTree::Node node{.axis = axis, .lowEnd = -infinity, .highStart = infinity};
  const auto isWide = [&] {
    const double gap = node.highStart - node.lowEnd;
    return 4 * gap * gap > variance;
  };
  int low = 0;
  for (int i = 0; i < size && isWide(); ++i) {
    if (const double value = values[rows[i]]; value <= mean) {
      node.lowEnd = std::max(node.lowEnd, value);
      ++low;
    } else {
      node.highStart = std::min(node.highStart, value);
    }
  }
  const bool atGap = isWide() && low > 0 && low < size && depth < deepestGap;
  if (!atGap) {
    low = (size + leafSize - 1) / leafSize / 2 * leafSize;
  }
  std::ranges::nth_element(rows, rows.begin() + low, {},
                           [values](auto row) { return values[row]; });
  if (!atGap) {
    node.lowEnd = node.highStart = values[rows[low]];
  }
  const std::size_t index = tree.nodes.size();
  tree.nodes.push_back(node);
  grow(x, rows.first(low), depth + 1, tree);
  tree.nodes[index].highChild = static_cast<int>(tree.nodes.size());
  grow(x, rows.subspan(low), depth + 1, tree);
}

}  // namespace

KdTree growKdTree(const MatrixRef& x) {
  KdTree tree;
  Rows rows = allRows(x.rows());
  grow(x, rows, 0, tree);
  return tree;
}

}  // namespace cutoff
