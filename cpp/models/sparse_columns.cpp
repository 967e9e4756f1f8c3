#include "models/sparse_columns.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "core/simd.hpp"
#include "models/remoteness.hpp"

namespace cutoff {
namespace {

// With fewer, reading every zero in single precision is as quick.
constexpr Index fewestSparseColumns = 64;

// The value of at least three quarters of a few rows. A wrong guess only costs time.
std::optional<double> usualValue(const VectorRef& column) {
  constexpr Index probeCount = 32;
  std::array<double, probeCount> probes{};
  // Boyer and Moore's majority vote.
  double leader = 0;
  int lead = 0;
  for (Index i = 0; i < probeCount; ++i) {
    probes[i] = column(static_cast<Index>(std::int64_t{i} * column.size() / probeCount));
    leader = lead == 0 ? probes[i] : leader;
    lead += probes[i] == leader ? 1 : -1;
  }
  if (4 * std::ranges::count(probes, leader) < 3 * probeCount) {
    return std::nullopt;
  }
  return leader;
}

// The first value that is not `usual`, or `end`.
const double* findUnusual(const double* at, const double* end, double usual) {
  const auto differs = [&](int i) { return loadLanes(at + i) != usual; };
  while (end - at >= 8 && !anyLane(differs(0) | differs(2) | differs(4) | differs(6))) {
    at += 8;
  }
  return std::find_if(at, end, [usual](double value) { return value != usual; });
}

SparseColumns gatherEntries(const MatrixRef& x, std::span<const Index> sources,
                            const Vector& shift) {
  SparseColumns sparse{.count = std::ssize(sources), .rowStarts = std::vector<int>(x.rows() + 1)};
  struct Cell {
    int row;
    int column;
    double value;
  };
  std::vector<Cell> cells;
  for (int column = 0; column < sparse.count; ++column) {
    const double usual = shift(sources[column]);
    const double* values = x.col(sources[column]).data();
    const double* end = values + x.rows();
    for (const double* at = values; (at = findUnusual(at, end, usual)) != end; ++at) {
      const auto row = static_cast<int>(at - values);
      cells.push_back({.row = row, .column = column, .value = *at - usual});
      ++sparse.rowStarts[row + 1];
    }
  }
  std::partial_sum(sparse.rowStarts.begin(), sparse.rowStarts.end(), sparse.rowStarts.begin());
  sparse.entries.resize(cells.size());
  std::vector<int> next = sparse.rowStarts;
  for (const auto& [row, column, value] : cells) {
    sparse.entries[next[row]++] = {.column = column, .value = value};
  }
  return sparse;
}

bool hasModerateValues(const MatrixRef& x, const SplitColumns& split) {
  const auto isModerate = [](double value) {
    return value == 0 || (std::abs(value) > 1e-100 && std::abs(value) < 1e100);
  };
  for (Index column = 0; column < split.dense.cols(); ++column) {
    const double spread = split.dense.col(column).cwiseAbs().maxCoeff();
    if (!isModerate(spread) ||
        remotenessOf(x.col(split.sources[column]), spread) > ordinaryRemoteness) {
      return false;
    }
  }
  return std::ranges::all_of(split.sparse.entries, isModerate, &SparseColumns::Entry::value);
}

}  // namespace

void SparseColumns::addScores(Index first, Index rows, const double* coefficients,
                              double* scores) const {
  for (Index i = 0; count > 0 && i < rows; ++i) {
    double sum = scores[i];
    for (const Entry& entry : row(first + i)) {
      sum += entry.value * coefficients[entry.column];
    }
    scores[i] = sum;
  }
}

void SparseColumns::addProducts(Index first, Index rows, const double* residuals,
                                double* sums) const {
  for (Index i = 0; count > 0 && i < rows; ++i) {
    const double residual = residuals[i];
    for (const Entry& entry : row(first + i)) {
      sums[entry.column] += entry.value * residual;
    }
  }
}

std::optional<SplitColumns> splitSparseColumns(const MatrixRef& x) {
  if (x.cols() < fewestSparseColumns) {
    return std::nullopt;
  }
  SplitColumns split{.shift = Vector(x.cols())};
  std::vector<Index> sparseSources;
  for (Index column = 0; column < x.cols(); ++column) {
    const auto usual = usualValue(x.col(column));
    (usual ? sparseSources : split.sources).push_back(column);
    split.shift(column) = usual.value_or(0);
  }
  const Index denseCount = std::ssize(split.sources);
  if (std::ssize(sparseSources) < std::max(fewestSparseColumns, denseCount / 2)) {
    return std::nullopt;
  }
  split.dense.resize(x.rows(), denseCount);
  for (Index column = 0; column < denseCount; ++column) {
    const Index source = split.sources[column];
    split.shift(source) = x.col(source).mean();
    split.dense.col(column) = x.col(source).array() - split.shift(source);
  }
  split.sparse = gatherEntries(x, sparseSources, split.shift);
  if (!hasModerateValues(x, split)) {
    return std::nullopt;
  }
  split.sources.insert(split.sources.end(), sparseSources.begin(), sparseSources.end());
  return split;
}

Matrix extendGram(const Matrix& products, const MatrixRef& dense, const SparseColumns& sparse,
                  const VectorRef& weights) {
  const Index lead = products.cols();
  Matrix sums = Matrix::Zero(lead + sparse.count, lead + sparse.count);
  sums.topLeftCorner(lead, lead) = products;
  Vector leading = Vector::Ones(lead);
  for (Index row = 0; row < dense.rows(); ++row) {
    const auto entries = sparse.row(row);
    leading.tail(dense.cols()) = dense.row(row);
    for (std::size_t last = 0; last < entries.size(); ++last) {
      const double weighted = weights(row) * entries[last].value;
      auto column = sums.col(lead + entries[last].column);
      column.head(lead) += weighted * leading;
      for (const auto& entry : entries.first(last + 1)) {
        column(lead + entry.column) += weighted * entry.value;
      }
    }
  }
  return sums.selfadjointView<Eigen::Upper>();
}

}  // namespace cutoff
