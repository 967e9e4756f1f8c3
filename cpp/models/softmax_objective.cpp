#include "models/softmax_objective.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "models/log_loss_terms.hpp"

namespace cutoff {

void centreOverClasses(Vector& parameters, Index classes) {
  Eigen::Map<Matrix> byClass(parameters.data(), parameters.size() / classes, classes);
  for (auto row : byClass.rowwise()) {
    row.array() -= row.mean();
  }
}

SoftmaxObjective::SoftmaxObjective(const MatrixRef& x, const Scaling& scaling, LabelSpan y,
                                   const Vector& classWeights, double penalty)
    : LinearObjective(x, originOf(x, scaling), &scaling),
      width_(x.cols() + 1),
      classes_(classWeights.size()),
      penalty_(penalty),
      labels_(Vector::Zero(padded(rowCount()))),
      weights_(labels_),
      probabilities_(labels_.size(), classes_),
      reach_(reach()),
      sampleSize_(std::max(2000.0, 10.0 * static_cast<double>(width_ * classes_))) {
  for (Index row = 0; row < rowCount(); ++row) {
    labels_(row) = y[row];
    weights_(row) = classWeights(y[row]);
  }
}

template <class Source>
double SoftmaxObjective::addLoss(const Source& source, const Vector& at, Vector& gradient) {
  // Few enough rows to stay in the cache while every class reads them.
  constexpr Index blockRows = RoughRows::blockRows;
  Eigen::ArrayX<typename Source::Scalar> terms(blockRows * classes_);
  double loss = 0;
  for (Index first = 0; first < rowCount(); first += blockRows) {
    const Index count = std::min(blockRows, rowCount() - first);
    const Index height = padded(count);
    if (count < blockRows) {
      terms.head(height * classes_).setZero();
    }
    for (Index label = 0; label < classes_; ++label) {
      source.score(first, count, &at(label * width_), &terms(label * height));
    }
    loss += softmaxLossTerms(&labels_(first), &weights_(first), terms.data(),
                             probabilities_.middleRows(first, height));
    for (Index label = 0; label < classes_; ++label) {
      source.addProducts(first, count, &terms(label * height), &gradient(label * width_));
    }
  }
  return loss;
}

double SoftmaxObjective::evaluate(const Vector& at, Vector& gradient) {
  gradient = penalty_ * at;
  Eigen::Map<Matrix> byClass(gradient.data(), width_, classes_);
  byClass.row(0).setZero();
  const double penalty = gradient.dot(at) / 2;
  const double loss = withRows([&](const auto& source) { return addLoss(source, at, gradient); });
  centreOverClasses(gradient, classes_);
  return penalty + loss;
}

// Block (a, b) is −Σ weight·pₐ·p_b·v·vᵀ, and each row of blocks sums to zero. Many rows are stood
// for by a sample, which doubles at each call; the value and the gradient use every row.
Matrix SoftmaxObjective::hessian() {
  const RowSample sample = curvedRows();
  sampleSize_ *= 2;
  Matrix result = Matrix::Zero(width_ * classes_, width_ * classes_);
  const auto block = [&](Index a, Index b) {
    return result.block(a * width_, b * width_, width_, width_);
  };
  Numbers weights(sample.rows.size());
  for (Index a = 0; a < classes_; ++a) {
    for (Index b = 0; b < a; ++b) {
      for (std::size_t i = 0; i < weights.size(); ++i) {
        const Index row = sample.rows[i];
        weights[i] = sample.weights[i] * probabilities_(row, a) * probabilities_(row, b);
      }
      const Matrix shared = gram(weights, sample.rows);
      block(a, a) += shared;
      block(b, b) += shared;
      block(a, b) -= shared;
      block(b, a) -= shared;
    }
  }
  // A shift of all classes gets a typical curvature, which keeps the matrix well conditioned.
  Vector typical = Vector::Zero(width_);
  for (Index a = 0; a < classes_; ++a) {
    block(a, a).diagonal().tail(width_ - 1).array() += penalty_;
    typical += block(a, a).diagonal() / static_cast<double>(classes_ * classes_);
  }
  for (Index a = 0; a < classes_; ++a) {
    for (Index b = 0; b < classes_; ++b) {
      block(a, b).diagonal() += typical;
    }
  }
  return result;
}

double SoftmaxObjective::hessianCost() const {
  const auto rows = static_cast<double>(rowCount());
  const auto size = static_cast<double>(width_ * classes_);
  return ((std::min(sampleSize_, rows) * size / 8) + (size * size / 6)) / (2 * rows);
}

// Favours the rows that the model is unsure of, by 1 − Σ p²: the others add little curvature.
RowSample SoftmaxObjective::curvedRows() const {
  const auto weights = weights_.head(rowCount());
  if (sampleSize_ >= static_cast<double>(rowCount())) {
    return {.rows = allRows(rowCount()), .weights = Numbers(weights.begin(), weights.end())};
  }
  Vector doubt = Vector::Constant(rowCount(), 1 + 1e-6);
  for (Index label = 0; label < classes_; ++label) {
    doubt -= probabilities_.col(label).head(rowCount()).cwiseAbs2();
  }
  return sampleRows(weights, reach_.cwiseProduct(doubt), sampleSize_);
}

}  // namespace cutoff
