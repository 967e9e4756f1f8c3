#include "models/log_loss_terms.hpp"

#include "core/lane_math.hpp"

namespace cutoff {

template <class Scalar>
double logLossTerms(Index count, const double* signedWeights, Scalar* scores, double* curvatures) {
  using Math = LaneMath<Scalar>;
  using Values = Lanes<Scalar>;
  // Two short loops overlap more rows than one long one. Between them a score carries e^−|z| in
  // its place, signed as the margin is.
  Values loss{};
  for (Index i = 0; i < count; i += laneCount<Scalar>) {
    const Values signedWeight = loadDoubles<Scalar>(signedWeights + i);
    const Values z = loadLanes(scores + i);
    const Values weightedMargin = signedWeight * z;
    loss -= weightedMargin < 0 ? weightedMargin : Values{};
    const auto sign = Math::bitsOf(weightedMargin) & Math::signBit();
    storeLanes(scores + i, Math::fromBits(Math::bitsOf(Math::decay(z)) | sign));
  }
  for (Index i = 0; i < count; i += laneCount<Scalar>) {
    const Values signedWeight = loadDoubles<Scalar>(signedWeights + i);
    const Values weight = Math::fromBits(Math::bitsOf(signedWeight) & ~Math::signBit());
    const Values carried = loadLanes(scores + i);
    const Values e = Math::fromBits(Math::bitsOf(carried) & ~Math::signBit());
    // One division yields σ(|z|) = 1 / (1 + e) and the argument for ln(1 + e).
    const Values reciprocal = 1 / ((1 + e) * (2 + e));
    const Values likely = (2 + e) * reciprocal;
    const Values unlikely = e * likely;
    loss += weight * Math::twiceAtanh(e * (1 + e) * reciprocal);
    storeLanes(scores + i, -signedWeight * (carried < 0 ? likely : unlikely));
    storeDoubles(curvatures + i, weight * likely * unlikely);
  }
  return sumOfLanes(loss);
}

template <class Scalar>
double softmaxLossTerms(const double* labels, const double* weights, Scalar* scores,
                        Eigen::Ref<Matrix> probabilities) {
  using Math = LaneMath<Scalar>;
  using Values = Lanes<Scalar>;
  const Index count = probabilities.rows();
  const Index classes = probabilities.cols();
  const Values zero{};
  Values loss{};
  for (Index i = 0; i < count; i += laneCount<Scalar>) {
    const Values truth = loadDoubles<Scalar>(labels + i);
    const auto scoresOf = [&](Index label) { return scores + (label * count) + i; };
    Values highest = loadLanes(scoresOf(0));
    for (Index label = 1; label < classes; ++label) {
      const Values z = loadLanes(scoresOf(label));
      highest = highest < z ? z : highest;
    }
    // Σ exp(z − highest) is 1 + others. Adding the ones apart keeps the digits of a small
    // remainder.
    Values others{};
    Values ones = zero - 1;
    Values shortfall{};
    for (Index label = 0; label < classes; ++label) {
      const Values gap = highest - loadLanes(scoresOf(label));
      const Values e = Math::decay(gap);
      others += gap > 0 ? e : zero;
      ones += gap > 0 ? zero : e;
      shortfall += truth == static_cast<Scalar>(label) ? gap : zero;
      storeLanes(scoresOf(label), e);
    }
    others += ones;
    const Values weight = loadDoubles<Scalar>(weights + i);
    loss += weight * (shortfall + Math::log1p(others));
    const Values reciprocal = 1 / (1 + others);
    for (Index label = 0; label < classes; ++label) {
      const Values p = loadLanes(scoresOf(label)) * reciprocal;
      storeDoubles(&probabilities(i, label), p);
      storeLanes(scoresOf(label), weight * (truth == static_cast<Scalar>(label) ? p - 1 : p));
    }
  }
  return sumOfLanes(loss);
}

template double logLossTerms(Index, const double*, float*, double*);
template double logLossTerms(Index, const double*, double*, double*);
template double softmaxLossTerms(const double*, const double*, float*, Eigen::Ref<Matrix>);
template double softmaxLossTerms(const double*, const double*, double*, Eigen::Ref<Matrix>);

}  // namespace cutoff
