#include "models/forest/tree.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/move_to_front.hpp"

namespace cutoff {
namespace {

// Halfway, unless the two are neighbouring doubles and halfway rounds up to `high`.
double thresholdBetween(double low, double high) {
  const double middle = std::midpoint(low, high);
  return middle < high ? middle : low;
}

}  // namespace

TreeGrower::TreeGrower(std::span<const RankedColumn> columns, LabelSpan y)
    : columns_(columns),
      y_(y),
      columnsPerSplit_(static_cast<std::uint32_t>(std::sqrt(static_cast<double>(columns.size())))),
      cutFinder_(y.size()),
      columnOrder_(columns.size()),
      sample_(y.size()),
      scratch_(y.size()) {}

std::span<const TreeNode> TreeGrower::grow(SplitMix random) {
  std::iota(columnOrder_.begin(), columnOrder_.end(), 0U);
  nodes_.assign(1, {});
  open_.push_back(drawBootstrap(random));
  while (!open_.empty()) {
    const OpenNode node = open_.back();
    open_.pop_back();
    const auto draws = static_cast<std::uint32_t>(drawsOf(node.total));
    const auto positives = static_cast<std::uint32_t>(positivesOf(node.total));
    const bool mixed = positives > 0 && positives < draws;
    if (const auto split = mixed ? bestSplit(node, random) : std::nullopt) {
      branch(node, *split);
    } else {
      // A leaf of identical rows may stay mixed. It votes as one of its draws, so that the share
      // of votes estimates the share of positives where a majority would give only 0 or 1.
      nodes_[node.index].vote = random.below(draws) < positives ? 1 : 0;
    }
  }
  return nodes_;
}

// A row drawn several times appears once, with its count.
TreeGrower::OpenNode TreeGrower::drawBootstrap(SplitMix& random) {
  const auto rows = static_cast<std::uint32_t>(y_.size());
  const std::span<Tally> counts = scratch_;
  const std::span<Tally> sample = sample_;
  std::ranges::fill(counts, 0);
  for (std::uint32_t draw = 0; draw < rows; ++draw) {
    ++counts[random.below(rows)];
  }
  std::size_t kept = 0;
  Tally total = 0;
  for (std::uint32_t row = 0; row < rows; ++row) {
    const auto draws = static_cast<std::uint32_t>(counts[row]);
    const Tally tally = makeTally(row, draws, draws * static_cast<std::uint32_t>(y_[row]));
    sample[kept] = tally;
    total += tally;
    kept += draws > 0 ? 1 : 0;
  }
  return {.index = 0, .rows = sample.first(kept), .total = total};
}

// As in scikit-learn, a constant column counts as tried, and the search goes past √p columns only
// while all have been constant.
std::optional<TreeGrower::Split> TreeGrower::bestSplit(const OpenNode& node, SplitMix& random) {
  const auto columns = static_cast<std::uint32_t>(columns_.size());
  std::optional<Split> best;
  for (std::uint32_t tried = 0; tried < columns && (tried < columnsPerSplit_ || !best); ++tried) {
    std::swap(columnOrder_[tried], columnOrder_[tried + random.below(columns - tried)]);
    const std::uint32_t column = columnOrder_[tried];
    const auto cut = cutFinder_.bestCut(columns_[column], node.rows, node.total);
    if (cut && (!best || cut->gain > best->cut.gain)) {
      best = Split{.column = column, .cut = *cut};
    }
  }
  return best;
}

void TreeGrower::branch(const OpenNode& node, const Split& split) {
  const auto& [column, cut] = split;
  const Numbers& levels = columns_[column].levels;
  const auto left = static_cast<std::uint32_t>(nodes_.size());
  nodes_[node.index] = {
      .threshold = thresholdBetween(levels[cut.lastLeftRank], levels[cut.firstRightRank]),
      .left = left,
      .column = column};
  nodes_.emplace_back();
  nodes_.emplace_back();
  const std::size_t leftRows =
      moveToFront(node.rows, scratch_.data(),
                  [ranks = columns_[column].ranks.data(), last = cut.lastLeftRank](Tally row) {
                    return ranks[rowOf(row)] <= last;
                  });
  open_.push_back({left + 1, node.rows.subspan(leftRows), node.total - cut.left});
  open_.push_back({left, node.rows.first(leftRows), cut.left});
}

}  // namespace cutoff
