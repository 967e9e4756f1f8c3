#include "models/cholesky.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "models/vector_kernels.hpp"

namespace cutoff {

Cholesky::Cholesky(Matrix symmetric, double tolerance) : upper_(std::move(symmetric)) {
  for (Index column = 0; column < upper_.cols(); ++column) {
    double* above = upper_.col(column).data();
    substituteForward(above, column);
    const double diagonal = upper_(column, column);
    double pivot = diagonal - innerProduct(above, above, column);
    leastPivotShare_ = std::min(leastPivotShare_, diagonal > 0 ? pivot / diagonal : 0);
    if (pivot <= tolerance * diagonal) {
      dependentColumn_ = dependentColumn_.value_or(column);
      pivot = diagonal > 0 ? tolerance * diagonal : 1;
    }
    upper_(column, column) = 1 / std::sqrt(pivot);
  }
}

void Cholesky::substituteForward(double* v, Index count) const {
  for (Index i = 0; i < count; ++i) {
    v[i] = (v[i] - innerProduct(&upper_(0, i), v, i)) * upper_(i, i);
  }
}

Matrix Cholesky::upper() const {
  Matrix upper = upper_.triangularView<Eigen::Upper>();
  upper.diagonal() = upper_.diagonal().cwiseInverse();
  return upper;
}

Vector Cholesky::solveLower(Vector v) const {
  substituteForward(v.data(), v.size());
  return v;
}

Vector Cholesky::solveUpper(Vector v) const {
  for (Index i = v.size() - 1; i >= 0; --i) {
    v(i) *= upper_(i, i);
    addMultiple(v.data(), -v(i), &upper_(0, i), i);
  }
  return v;
}

}  // namespace cutoff
