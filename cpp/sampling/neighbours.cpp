// A k-d tree skips distant leaves, coarse distances skip the distant rows of a leaf, and the few
// that remain are compared in double precision.
#include "sampling/neighbours.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <vector>

#include "core/simd.hpp"
#include "core/whole_lanes.hpp"
#include "sampling/coarse_points.hpp"
#include "sampling/kd_tree.hpp"

namespace cutoff {
namespace {

constexpr int leafSize = KdTree::leafSize;
constexpr double farAway = std::numeric_limits<double>::infinity();

// One column for each slot. An empty slot repeats the one before it.
Matrix pointsOf(const MatrixRef& x, const Rows& slots) {
  Matrix points(x.cols(), std::ssize(slots));
  for (Index slot = 0, row = 0; slot < points.cols(); ++slot) {
    row = slots[slot] == KdTree::emptySlot ? row : slots[slot];
    points.col(slot) = x.row(row);
  }
  return points;
}

// The queries of one leaf walk the tree together, so each leaf that they scan is fetched once.
class Party {
 public:
  Party(const KdTree& tree, const MatrixRef& x, int count)
      : tree_(tree),
        points_(pointsOf(x, tree.slots)),
        coarse_(points_),
        count_(count),
        best_(leafSize * count),
        places_(leafSize, x.cols()),
        offsets_(Places::Zero(leafSize, x.cols())) {}

  // `asking` has a bit for each slot of the leaf that wants its neighbours.
  void search(int firstSlot, std::uint32_t asking) {
    firstSlot_ = firstSlot;
    std::ranges::fill(best_, Found{.distance = std::bit_cast<std::int64_t>(farAway), .slot = 0});
    for (int query = 0; query < leafSize; ++query) {
      places_.row(query) = points_.col(firstSlot + query);
      coarse_.aim(probes_[query], firstSlot + query);
      coarse_.narrow(probes_[query], farAway);
      worst_(query) = (asking >> query) % 2 == 1 ? farAway : 0;
    }
    visit(0, PerQuery::Zero());
  }

  [[nodiscard]] std::int32_t neighbour(int query, int rank) const {
    return tree_.slots[best_[(query * count_) + rank].slot];
  }

 private:
  using PerQuery = Eigen::Array<double, leafSize, 1>;
  using Places = Eigen::Array<double, leafSize, Eigen::Dynamic>;

  struct Found {
    // The bits of a squared distance. They order as it does, and are selected with no branch.
    std::int64_t distance;
    int slot;
  };

  void offer(int query, int slot) {
    const double distance = (points_.col(slot) - points_.col(firstSlot_ + query)).squaredNorm();
    Found carried{.distance = std::bit_cast<std::int64_t>(distance), .slot = slot};
    const std::span best(&best_[query * count_], count_);
    for (Found& place : best) {
      const Found held = place;
      const bool isNearer = carried.distance < held.distance;
      place = {isNearer ? carried.distance : held.distance, isNearer ? carried.slot : held.slot};
      carried = {isNearer ? held.distance : carried.distance, isNearer ? held.slot : carried.slot};
    }
    worst_(query) = std::bit_cast<double>(best.back().distance);
    coarse_.narrow(probes_[query], worst_(query));
  }

  // Which queries have candidates, and how many, cannot be predicted. So they are queued, and
  // served one candidate at a time, with no branch on either.
  void scan(const KdTree::Node& leaf, std::uint32_t queries) {
    struct Waiting {
      int query;
      std::uint32_t slots;
    };
    std::array<Waiting, leafSize> queue;
    const std::uint32_t filled = ~0U >> (leafSize - leaf.count);
    const std::uint32_t own = leaf.firstSlot == firstSlot_ ? 1 : 0;
    unsigned end = 0;
    for (; queries != 0; queries &= queries - 1) {
      const int query = std::countr_zero(queries);
      const std::uint32_t slots =
          coarse_.near(probes_[query], leaf.firstSlot) & filled & ~(own << query);
      queue[end] = {.query = query, .slots = slots};
      end += slots != 0 ? 1 : 0;
    }
    for (unsigned next = 0; next != end; ++next) {
      const auto [query, slots] = queue[next % leafSize];
      const std::uint32_t others = slots & (slots - 1);
      queue[end % leafSize] = {.query = query, .slots = others};
      end += others != 0 ? 1 : 0;
      offer(query, leaf.firstSlot + std::countr_zero(slots));
    }
  }

  // `gaps` are the squared distances from the queries to the node's cell (Arya and Mount, 1993).
  void visit(int index, const PerQuery& gaps) {
    std::uint32_t queries = 0;
    for (int query = 0; query < leafSize; query += 2) {
      queries |= bitsOfMask(loadLanes(&gaps(query)) < loadLanes(&worst_(query))) << query;
    }
    const KdTree::Node& node = tree_.nodes[index];
    if (queries == 0) {
      return;
    }
    if (node.highChild == 0) {
      scan(node, queries);
      return;
    }
    const auto places = places_.col(node.axis);
    auto offsets = offsets_.col(node.axis);
    const PerQuery previous = offsets;
    const PerQuery elsewhere = gaps - previous.square();
    bool low = 2 * places.mean() < node.lowEnd + node.highStart;
    for (int child = 0; child < 2; ++child, low = !low) {
      offsets = previous.max((places - (low ? node.lowEnd : node.highStart)) * (low ? 1 : -1));
      visit(low ? index + 1 : node.highChild, elsewhere + offsets.square());
    }
    offsets = previous;
  }

  const KdTree& tree_;
  Matrix points_;
  CoarsePoints coarse_;
  int count_;

  int firstSlot_ = 0;
  std::array<CoarsePoints::Probe, leafSize> probes_;
  // `count_` for each query, nearest first.
  std::vector<Found> best_;
  // The squared distance to beat: 0 where there is no query.
  PerQuery worst_;
  // A row for each query. `offsets_` run, along each axis, from its place to the cell being
  // visited.
  Places places_;
  Places offsets_;
};

}  // namespace

Rows nearestRows(const MatrixRef& x, RowSpan rows, int count) {
  std::vector<std::uint8_t> isAsking(x.rows());
  for (const std::int32_t row : rows) {
    isAsking[row] = 1;
  }
  const KdTree tree = growKdTree(x);
  Party party(tree, x, count);
  Rows found(x.rows() * count);
  for (const KdTree::Node& leaf : tree.nodes) {
    const auto rowOf = [&](int query) { return tree.slots[leaf.firstSlot + query]; };
    std::uint32_t asking = 0;
    for (int query = 0; query < leaf.count; ++query) {
      asking |= std::uint32_t{isAsking[rowOf(query)]} << query;
    }
    if (asking != 0) {
      party.search(leaf.firstSlot, asking);
    }
    for (; asking != 0; asking &= asking - 1) {
      const int query = std::countr_zero(asking);
      for (int rank = 0; rank < count; ++rank) {
        found[(rowOf(query) * count) + rank] = party.neighbour(query, rank);
      }
    }
  }
  return found;
}

}  // namespace cutoff
