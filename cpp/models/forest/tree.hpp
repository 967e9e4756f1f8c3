#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/split_mix.hpp"
#include "core/types.hpp"
#include "models/forest/cut_finder.hpp"

namespace cutoff {

// A tree is a flat array of nodes, the root first.
struct TreeNode {
  double threshold = 0;    // a value up to this goes left
  std::uint32_t left = 0;  // the right child follows the left one; 0 in a leaf
  std::uint32_t column = 0;
  std::int32_t vote = 0;  // in a leaf: its class
};

// Grows two-class trees one after another in the same buffers: a bootstrap sample, the best Gini
// cut among √p random columns at each node, until no leaf can be split.
class TreeGrower {
 public:
  TreeGrower(std::span<const RankedColumn> columns, LabelSpan y);

  // Depends on `random` alone. The nodes last until the next call.
  std::span<const TreeNode> grow(SplitMix random);

 private:
  struct OpenNode {
    std::uint32_t index;
    std::span<Tally> rows;
    Tally total;
  };
  struct Split {
    std::uint32_t column;
    Cut cut;
  };

  OpenNode drawBootstrap(SplitMix& random);
  std::optional<Split> bestSplit(const OpenNode& node, SplitMix& random);
  void branch(const OpenNode& node, const Split& split);

  std::span<const RankedColumn> columns_;
  LabelSpan y_;
  std::uint32_t columnsPerSplit_;
  CutFinder cutFinder_;
  std::vector<std::uint32_t> columnOrder_;
  std::vector<Tally> sample_;
  std::vector<Tally> scratch_;
  std::vector<OpenNode> open_;
  std::vector<TreeNode> nodes_;
};

}  // namespace cutoff
