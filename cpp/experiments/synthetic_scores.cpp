#include "experiments/synthetic_scores.hpp"

#include <cmath>
#include <numbers>

#include "core/checks.hpp"

namespace cutoff {
namespace {

// The density is one arch of a cosine, half a unit wide.
void addClass(ScoredCases& cases, std::int32_t label, int count, double centre) {
  for (int rank = 0; rank < count; ++rank) {
    const double quantile = (rank + 0.5) / count;
    cases.labels.push_back(label);
    cases.scores.push_back(centre + (std::asin((2 * quantile) - 1) / (2 * std::numbers::pi)));
  }
}

}  // namespace

ScoredCases syntheticScores(const SyntheticScoresRequest& request) {
  constexpr int mostCases = 2'000'000;
  requireWithin(request.separation, -1, 1, "separation");
  requireWithin(request.prevalence, 0, 1, "prevalence");
  requireWithin(request.cases, 1, mostCases, "cases");
  const auto positives = static_cast<int>(std::nearbyint(request.prevalence * request.cases));
  ScoredCases cases;
  cases.labels.reserve(request.cases);
  cases.scores.reserve(request.cases);
  addClass(cases, 0, request.cases - positives, 0.5 - (request.separation / 4));
  addClass(cases, 1, positives, 0.5 + (request.separation / 4));
  return cases;
}

}  // namespace cutoff
