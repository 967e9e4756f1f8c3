#include "experiments/regression/design.hpp"

#include <algorithm>
#include <cmath>

#include "core/checks.hpp"
#include "core/error.hpp"

namespace cutoff {
namespace {

std::vector<int> columnsFrom(const Encoding& encoding, int source) {
  requireWithin(source, 0, static_cast<double>(encoding.seenLevels.size()) - 1, "products");
  std::vector<int> columns;
  for (std::size_t j = 0; j < encoding.columns.size(); ++j) {
    if (encoding.columns[j].source == source) {
      columns.push_back(static_cast<int>(j));
    }
  }
  return columns;
}

void addPlainTerms(Design& design, bool indicators) {
  for (std::size_t j = 0; j < design.encoding.columns.size(); ++j) {
    if (design.encoding.columns[j].level.has_value() == indicators) {
      design.terms.push_back({.first = static_cast<int>(j), .second = std::nullopt});
    }
  }
}

void requireRoom(std::size_t terms, std::size_t rows) {
  const double limit =
      std::min<double>(maxEncodedColumns, std::floor(maxEncodedCells / static_cast<double>(rows)));
  if (static_cast<double>(terms) > limit) {
    fail("tooManyTerms", "products", {{"count", terms}, {"limit", limit}});
  }
}

}  // namespace

Design fitDesign(const MatrixRef& x, const std::vector<int>& levels,
                 const std::vector<ColumnProduct>& products, RowSpan trainingRows) {
  requireLevels(x, levels);
  Design design{.levels = levels, .encoding = fitEncoding(x, levels, trainingRows), .terms = {}};
  addPlainTerms(design, false);
  std::size_t count = design.encoding.columns.size();
  for (const ColumnProduct& product : products) {
    const std::vector<int> firsts = columnsFrom(design.encoding, product.first);
    const std::vector<int> seconds = columnsFrom(design.encoding, product.second);
    count += firsts.size() * seconds.size();
    requireRoom(count, x.rows());
    for (const int first : firsts) {
      for (const int second : seconds) {
        design.terms.push_back({.first = first, .second = second});
      }
    }
  }
  addPlainTerms(design, true);
  return design;
}

Matrix designRows(const Design& design, const MatrixRef& x, RowSpan rows) {
  Matrix encoded = encodeRows(design.encoding, x, rows);
  bool isUnchanged = std::ssize(design.terms) == encoded.cols();
  for (int j = 0; isUnchanged && j < encoded.cols(); ++j) {
    isUnchanged = design.terms[j].first == j && !design.terms[j].second;
  }
  if (isUnchanged) {
    return encoded;
  }
  Matrix matrix(encoded.rows(), static_cast<Index>(design.terms.size()));
  const auto last = static_cast<double>(encoded.cols() - 1);
  for (Index j = 0; j < matrix.cols(); ++j) {
    const DesignTerm& term = design.terms[j];
    requireWithin(term.first, 0, last, "design");
    matrix.col(j) = encoded.col(term.first);
    if (term.second) {
      requireWithin(*term.second, 0, last, "design");
      matrix.col(j).array() *= encoded.col(*term.second).array();
    }
  }
  return matrix;
}

}  // namespace cutoff
