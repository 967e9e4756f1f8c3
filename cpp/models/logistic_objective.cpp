#include "models/logistic_objective.hpp"

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

#include "models/log_loss_terms.hpp"
#include "models/row_sample.hpp"

namespace cutoff {

LogisticObjective::LogisticObjective(const MatrixRef& x, Vector origin, const Scaling* scaling,
                                     LabelSpan y, NumberSpan weights, double penalty,
                                     SparseColumns sparse)
    : LinearObjective(x, std::move(origin), scaling),
      sparse_(std::move(sparse)),
      penalty_(penalty),
      signedWeights_(Vector::Zero(padded(rowCount()))),
      curvatures_(signedWeights_.size()),
      sampleSize_(static_cast<double>(rowCount())) {
  for (Index row = 0; row < rowCount(); ++row) {
    signedWeights_(row) = weights[row] * ((2 * y[row]) - 1);
  }
}

void LogisticObjective::sampleHessians(Vector reach, double firstSize) {
  reach_ = std::move(reach);
  sampleSize_ = firstSize;
}

template <class Source>
double LogisticObjective::addLoss(const Source& source, const Vector& at, Vector& gradient) {
  constexpr bool takesSparse = std::is_same_v<Source, ExactRows>;
  const Index firstSparse = at.size() - sparse_.count;
  std::array<typename Source::Scalar, Source::blockRows> terms;
  double loss = 0;
  for (Index first = 0; first < rowCount(); first += Source::blockRows) {
    const Index count = std::min(Source::blockRows, rowCount() - first);
    std::fill(terms.begin() + count, terms.begin() + padded(count), 0);
    source.score(first, count, at.data(), terms.data());
    if constexpr (takesSparse) {
      sparse_.addScores(first, count, at.data() + firstSparse, terms.data());
    }
    loss += logLossTerms(padded(count), &signedWeights_(first), terms.data(), &curvatures_(first));
    source.addProducts(first, count, terms.data(), gradient.data());
    if constexpr (takesSparse) {
      sparse_.addProducts(first, count, terms.data(), gradient.data() + firstSparse);
    }
  }
  return loss;
}

double LogisticObjective::evaluate(const Vector& at, Vector& gradient) {
  gradient = penalty_ * at;
  gradient(0) = 0;
  const double penalty = gradient.dot(at) / 2;
  return penalty + withRows([&](const auto& source) { return addLoss(source, at, gradient); });
}

bool LogisticObjective::isSampled() const {
  return 2 * sampleSize_ < static_cast<double>(rowCount());
}

Matrix LogisticObjective::withPenalty(Matrix lossHessian) const {
  lossHessian.diagonal().tail(lossHessian.cols() - 1).array() += penalty_;
  return lossHessian;
}

Matrix LogisticObjective::hessianOfAllRows() const {
  Matrix products = gram(NumberSpan(curvatures_.data(), rowCount()), {});
  if (sparse_.count > 0) {
    products = extendGram(products, rows().x, sparse_, curvatures_);
  }
  return withPenalty(std::move(products));
}

Matrix LogisticObjective::hessian() {
  if (!isSampled()) {
    return hessianOfAllRows();
  }
  const RowSample sample = sampleRows(curvatures_.head(rowCount()), reach_, sampleSize_);
  sampleSize_ *= 1.5;
  return withPenalty(gram(sample.weights, sample.rows));
}

double LogisticObjective::hessianCost() const {
  // In multiply-adds. A row's exp and log count for about 30.
  const auto size = static_cast<double>(rows().x.cols() + 1);
  const auto rows = static_cast<double>(rowCount());
  const double allColumns = size + static_cast<double>(sparse_.count);
  const auto entries = static_cast<double>(sparse_.entries.size());
  const double used = isSampled() ? sampleSize_ : rows;
  const double hessian = (used * size * (size + 4) / 2) +
                         (entries * (20 + size + (3 * entries / rows))) +
                         (allColumns * allColumns * allColumns / 3);
  return hessian / ((rows * ((3 * size) + 30)) + (20 * entries) + (2 * allColumns * allColumns));
}

}  // namespace cutoff
