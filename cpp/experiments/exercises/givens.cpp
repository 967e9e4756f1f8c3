#include "experiments/exercises/givens.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "core/checks.hpp"
#include "core/random.hpp"
#include "metrics/confusion.hpp"
#include "metrics/ranking.hpp"
#include "metrics/steps.hpp"
#include "models/logistic.hpp"

namespace cutoff {
namespace {

// All but `growth` follow an exercise sheet by El Hadji Bassirou Touré (UCAD).
SheetGivens originalGivens() {
  return {
      .patient = {.intercept = -1.2,
                  .coefficients = {0.6, -0.4, 1.0},
                  .values = {1.0, 1.5, 0.2},
                  .otherThreshold = 0.2,
                  .otherScores = {3, 0, -2}},
      .predictions = {.labels = {1, 1, 0, 0}, .scores = {0.7, 0.4, 0.2, 0.9}},
      .screening = {.cases = {.labels = {1, 1, 1, 0, 0, 1, 1, 0},
                              .scores = {0.95, 0.85, 0.70, 0.55, 0.45, 0.35, 0.20, 0.10}},
                    .lowerThreshold = 0.3},
      .rare =
          {.screened = 1000, .ill = 50, .accuracy = 0.93, .recall = 0.6, .aucs = {0.5, 0.88, 0.25}},
      .growth = {.ages = {2, 3, 4, 5, 6}, .weights = {12, 15, 15, 19, 19}},
  };
}

int between(DefaultRng& random, int low, int high) { return low + random.below(high - low + 1); }

Numbers shuffled(DefaultRng& random, const Numbers& values) {
  Numbers result;
  for (const std::int32_t row : random.permutation(static_cast<int>(values.size()))) {
    result.push_back(values[static_cast<std::size_t>(row)]);
  }
  return result;
}

// The nearest to 0 is neither the lowest nor the highest of the three.
Numbers drawOtherScores(DefaultRng& random) {
  const double nearest = between(random, -1, 1);
  const double lowest = between(random, -3, -2);
  const double highest = between(random, 2, 3);
  return shuffled(random, {nearest, lowest, highest});
}

PatientGivens drawPatient(DefaultRng& random) {
  const int distance = between(random, 1, 2);
  const int score = random.below(2) == 0 ? -distance : distance;
  const int negativeFeature = random.below(3);
  while (true) {
    PatientGivens patient;
    int interceptInHundredths = 100 * score;
    for (int feature = 0; feature < 3; ++feature) {
      const int weight = between(random, 2, 12) * (feature == negativeFeature ? -1 : 1);
      const int size = between(random, 2, 20);
      const int value = random.below(4) == 0 ? -size : size;
      patient.coefficients.push_back(weight / 10.0);
      patient.values.push_back(value / 10.0);
      interceptInHundredths -= weight * value;
    }
    patient.intercept = interceptInHundredths / 100.0;
    patient.otherThreshold = between(random, 1, 9) / 10.0;

    const bool isShort = interceptInHundredths % 10 == 0 && std::abs(patient.intercept) <= 2.5;
    const bool isTipped = (sigmoid(score) >= patient.otherThreshold) != (score > 0);
    if (isShort && interceptInHundredths != 0 && isTipped) {
      patient.otherScores = drawOtherScores(random);
      return patient;
    }
  }
}

ScoredCases drawPredictions(DefaultRng& random) {
  // Tenths of probability given to the true class.
  const double fair = between(random, 6, 7);
  const double good = between(random, 8, 9);
  const double nearMiss = between(random, 3, 4);
  const double confidentError = between(random, 1, 2);
  ScoredCases cases{.labels = {1, 1, 0, 0}, .scores = {}};
  random.shuffle(cases.labels);
  for (const double tenths : shuffled(random, {fair, good, nearMiss, confidentError})) {
    const bool isIll = cases.labels[cases.scores.size()] == 1;
    cases.scores.push_back((isIll ? tenths : 10 - tenths) / 10);
  }
  return cases;
}

// No empty cell, and FP ≠ FN so that swapping them, or precision and recall, shows.
bool isTelling(const Confusion& counts) {
  return std::min({counts.tp, counts.fp, counts.fn, counts.tn}) > 0 && counts.fp != counts.fn;
}

// Lowering the threshold finds more of the ill and costs precision; one score is on a threshold.
bool keepsItsPoint(const ScreeningGivens& screening) {
  const auto& [labels, scores] = screening.cases;
  const Confusion usual = confusionAt(labels, scores, usualThreshold);
  const Confusion lower = confusionAt(labels, scores, screening.lowerThreshold);
  const auto isOnThreshold = [&](double score) {
    return score == usualThreshold || score == screening.lowerThreshold;
  };
  return isTelling(usual) && isTelling(lower) && lower.tp > usual.tp &&
         metricsOf(lower).precision < metricsOf(usual).precision &&
         std::ranges::count_if(scores, isOnThreshold) == 1 && aucOf(stepsOf(labels, scores)) > 0.6;
}

ScreeningGivens drawScreening(DefaultRng& random) {
  constexpr int patients = 8;
  constexpr int twentieths = 20;
  while (true) {
    ScreeningGivens screening;
    // Each of 0.95, 0.90 … 0.05 is taken with the chance that leaves every subset equally likely.
    for (int left = twentieths - 1; left > 0; --left) {
      if (random.below(left) < patients - std::ssize(screening.cases.scores)) {
        screening.cases.scores.push_back(left / double{twentieths});
        screening.cases.labels.push_back(random.below(twentieths) < left ? 1 : 0);
      }
    }
    screening.lowerThreshold = between(random, 2, 4) / 10.0;
    if (keepsItsPoint(screening)) {
      return screening;
    }
  }
}

RareGivens drawRare(DefaultRng& random) {
  const int illPercent = between(random, 2, 8);
  const int accuracyPercent = 100 - illPercent - between(random, 1, 3);
  const double recall = between(random, 6, 9) / 10.0;
  const double goodAuc = between(random, 80, 95) / 100.0;
  const double invertedAuc = between(random, 10, 30) / 100.0;
  return {.screened = 1000,
          .ill = 10 * illPercent,
          .accuracy = accuracyPercent / 100.0,
          .recall = recall,
          .aucs = shuffled(random, {0.5, goodAuc, invertedAuc})};
}

// About 2 kg a year. The ages' squared deviations add up to 10 or 20, so the slope is short.
GrowthGivens drawGrowth(DefaultRng& random) {
  const int furthest = between(random, 2, 3);
  const int meanAge = between(random, 4, 7);
  const int meanWeight = (2 * meanAge) + between(random, 7, 10);
  while (true) {
    GrowthGivens growth;
    int scatterSum = 0;
    int tilt = 0;
    int scatter = 0;
    for (const int offset : {-furthest, -1, 0, 1, furthest}) {
      scatter = between(random, -2, 2);
      scatterSum += scatter;
      tilt += offset * scatter;
      growth.ages.push_back(meanAge + offset);
      growth.weights.push_back(meanWeight + (2 * offset) + scatter);
    }
    // The slope is 2 + tilt / Σ offset², so the last residual is scatter − furthest × tilt / Σ
    // offset².
    const bool hasResidual = scatter * 2 * (1 + (furthest * furthest)) != furthest * tilt;
    if (scatterSum == 0 && tilt != 0 && std::abs(tilt) < 6 && hasResidual) {
      return growth;
    }
  }
}

SheetGivens drawGivens(Seed variant) {
  if (variant == 0) {
    return originalGivens();
  }
  DefaultRng random(variant);
  return {.patient = drawPatient(random),
          .predictions = drawPredictions(random),
          .screening = drawScreening(random),
          .rare = drawRare(random),
          .growth = drawGrowth(random)};
}

// A round threshold that finds more positives or, failing that, raises more alerts.
double lowerThresholdFor(const ScoredCases& cases) {
  const Confusion usual = confusionAt(cases.labels, cases.scores, usualThreshold);
  for (const bool alertsWillDo : {false, true}) {
    for (const double threshold : {0.3, 0.2, 0.4, 0.1, 0.05, 0.01}) {
      const Confusion lower = confusionAt(cases.labels, cases.scores, threshold);
      if (lower.tp > usual.tp || (alertsWillDo && lower.fp > usual.fp)) {
        return threshold;
      }
    }
  }
  return 0;
}

// Exercise 5 keeps a bit for each pair, and takes one step for each case.
void requireHandful(const ScoredCases& cases) {
  constexpr int mostInClass = 5;
  requireScoredCases(cases.labels, cases.scores);
  for (const int label : {0, 1}) {
    requireWithin(static_cast<double>(std::ranges::count(cases.labels, label)), 1, mostInClass,
                  "cases");
  }
  for (std::size_t row = 0; row < cases.scores.size(); ++row) {
    requireStrictlyWithin(cases.scores[row], 0, row == 0 ? 1 : cases.scores[row - 1], "scores");
  }
}

}  // namespace

SheetGivens givensOf(Seed variant, const ScoredCases& own) {
  // Most draws are rejected, and marking asks for one variant many times in a row.
  static std::pair<Seed, SheetGivens> latest(0, originalGivens());
  if (latest.first != variant) {
    latest = {variant, drawGivens(variant)};
  }
  SheetGivens givens = latest.second;
  if (!own.labels.empty()) {
    requireHandful(own);
    givens.screening = {.cases = own, .lowerThreshold = lowerThresholdFor(own)};
  }
  return givens;
}

}  // namespace cutoff
