#pragma once

#include "core/matrix.hpp"

// Both take a block of `count` rows, a multiple of four, and return Σ weight·loss. They replace
// each linear score z by the loss's derivative, weight·(probability − truth).
namespace cutoff {

// Two classes. The weights are negated for class 0. `curvatures` get weight·σ(z)·(1 − σ(z)).
template <class Scalar>
double logLossTerms(Index count, const double* signedWeights, Scalar* scores, double* curvatures);

// `scores` holds a column of `count` numbers for each column of `probabilities`.
template <class Scalar>
double softmaxLossTerms(const double* labels, const double* weights, Scalar* scores,
                        Eigen::Ref<Matrix> probabilities);

}  // namespace cutoff
