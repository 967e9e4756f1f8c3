#include "models/forest/forest.hpp"

#include <numeric>
#include <utility>

#include "core/checks.hpp"
#include "core/error.hpp"
#include "core/move_to_front.hpp"
#include "models/forest/tree.hpp"
#include "sampling/classes.hpp"

namespace cutoff {
namespace {

// Sends all the rows down a tree together, parting them at each split: unlike a walk for each row,
// no step waits on the one before.
class Ballot {
 public:
  explicit Ballot(const MatrixRef& x)
      : x_(x), votes_(x.rows()), rows_(x.rows()), spare_(x.rows()) {}

  void add(std::span<const TreeNode> tree) {
    std::iota(rows_.begin(), rows_.end(), 0);
    open_.emplace_back(0, rows_);
    while (!open_.empty()) {
      const auto [index, rows] = open_.back();
      open_.pop_back();
      const TreeNode& node = tree[index];
      if (node.left == 0 || rows.empty()) {
        for (const std::int32_t row : rows.first(node.vote * rows.size())) {
          ++votes_[row];
        }
        continue;
      }
      const std::size_t left =
          moveToFront(rows, spare_.data(),
                      [values = x_.col(node.column).data(),
                       limit = node.threshold](std::int32_t row) { return values[row] <= limit; });
      open_.emplace_back(node.left + 1, rows.subspan(left));
      open_.emplace_back(node.left, rows.first(left));
    }
  }

  [[nodiscard]] const Votes& votes() const { return votes_; }

 private:
  const MatrixRef& x_;
  Votes votes_;
  Rows rows_;
  Rows spare_;
  std::vector<std::pair<std::uint32_t, std::span<std::int32_t>>> open_;
};

}  // namespace

Forest::Forest(const MatrixRef& x, LabelSpan y, const ForestOptions& options)
    : y_(y.begin(), y.end()), options_(options) {
  requireWithin(options.trees, 1, maxTrees, "trees");
  requireWithin(options.firstTree, 0, maxTrees - options.trees, "firstTree");
  if (const std::size_t classes = countsOfEveryClass(y).size(); classes > 2) {
    fail("forestNeedsTwoClasses", "y", {{"count", classes}});
  }
  if (y.size() > maxForestRows) {
    fail("tooManyRowsForForest", "x", {{"count", y.size()}, {"limit", maxForestRows}});
  }
  for (Index column = 0; column < x.cols(); ++column) {
    columns_.push_back(rankColumn({x.col(column).data(), y.size()}));
  }
}

Votes Forest::votes(const MatrixRef& x) const {
  Ballot ballot(x);
  TreeGrower grower(columns_, y_);
  for (int grown = 0; grown < options_.trees; ++grown) {
    const auto number = static_cast<std::uint32_t>(options_.firstTree + grown);
    ballot.add(grower.grow(SplitMix(options_.seed, number)));
  }
  return ballot.votes();
}

Matrix predictScores(const Forest& forest, const MatrixRef& x) {
  const Votes votes = forest.votes(x);
  Matrix shares(x.rows(), 1);
  for (Index row = 0; row < x.rows(); ++row) {
    shares(row, 0) = static_cast<double>(votes[row]) / forest.trees();
  }
  return shares;
}

}  // namespace cutoff
