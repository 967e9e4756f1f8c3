#pragma once

#include "core/matrix.hpp"

// The two products of a tall matrix with a vector. They read a few columns at a time.
// `origin` is subtracted from each row of x as it is read; null means zero.
namespace cutoff {

// scores = level + (x − origin)·coefficients
void linearScores(const MatrixRef& x, const double* origin, const double* coefficients,
                  double level, double* scores);

// products += (x − origin)ᵀ·values
void addColumnProducts(const MatrixRef& x, const double* origin, const double* values,
                       double* products);

}  // namespace cutoff
