#include "experiments/imbalance.hpp"

#include <utility>

#include "core/checks.hpp"
#include "core/error.hpp"
#include "core/move_to_front.hpp"
#include "sampling/rows.hpp"
#include "sampling/splits.hpp"

namespace cutoff {
namespace {

constexpr int maxSplits = 1000;
constexpr int maxDraws = 100;

ImbalanceTrial runTrial(const ImbalanceRequest& request, const Split& parts, Seed seed,
                        DefaultRng& rng) {
  const Rows rows = starvedRows(request.y, parts.train, request.rare, rng);
  Labels y = selectValues(request.y, rows);
  const auto rareRows = static_cast<int>(std::ranges::count(y, 1));
  const Pipeline pipeline =
      fitPipeline(selectRows(request.x, rows), request.levels, std::move(y), request.recipe, seed);

  const Matrix scored = scoreRows(pipeline, request.x, parts.test);
  const NumberSpan scores(scored.data(), parts.test.size());
  const Labels truth = selectValues(request.y, parts.test);
  const Confusion counts = confusionAt(truth, scores, pipeline.threshold);
  return {.seed = seed,
          .commonRows = static_cast<int>(rows.size()) - rareRows,
          .rareRows = rareRows,
          .threshold = pipeline.threshold,
          .counts = counts,
          .performance = {performanceOf(counts, truth, scores)}};
}

Performance alwaysCommonIn(const Confusion& counts) {
  const Metrics metrics = metricsOf({.fn = counts.tp + counts.fn, .tn = counts.fp + counts.tn});
  return {.recall = metrics.recall,
          .accuracy = metrics.accuracy,
          .balancedAccuracy = metrics.balancedAccuracy,
          .specificity = metrics.specificity,
          .precision = metrics.precision,
          .auc = 0.5,
          .meanProbability = 0};
}

}  // namespace

Rows starvedRows(LabelSpan y, RowSpan rows, std::optional<int> rare, DefaultRng& rng) {
  Rows kept(rows.begin(), rows.end());
  Rows spare(rows.size());
  const auto isCommon = [y](std::int32_t row) { return y[row] == 0; };
  const std::size_t common = moveToFront(std::span(kept), spare.data(), isCommon);
  const Rows candidates(kept.begin() + common, kept.end());
  const auto available = static_cast<int>(candidates.size());
  const int wanted = rare.value_or(available);
  if (wanted > available) {
    fail("tooManyRareRows", "rare", {{"value", wanted}, {"limit", available}});
  }
  requireWithin(wanted, 1, available, "rare");
  kept.resize(common);
  for (const std::int32_t pick : rng.choice(available, wanted)) {
    kept.push_back(candidates[pick]);
  }
  return kept;
}

ImbalanceResult imbalance(const ImbalanceRequest& request) {
  requireCases(request.x, request.levels, request.y);
  requireTwoClassLabels(request.y, "y");
  requireWithin(request.splits, 1, maxSplits, "splits");
  requireWithin(request.draws, 1, maxDraws, "draws");
  requireWithin(request.firstSeed, 0, 0x1p32 - request.splits, "firstSeed");
  ImbalanceTrials batch;
  for (int index = 0; index < request.splits; ++index) {
    const Seed seed = request.firstSeed + index;
    const Split parts = stratifiedSplit(request.y, request.testFraction, seed);
    DefaultRng rng(seed);
    for (int draw = 0; draw < request.draws; ++draw) {
      batch.trials.push_back(runTrial(request, parts, seed, rng));
    }
  }
  return summarizeImbalance(std::move(batch));
}

ImbalanceResult summarizeImbalance(ImbalanceTrials batch) {
  requireRows(batch.trials.size(), "trials");
  std::vector<Performance> runs;
  std::vector<Performance> baselines;
  int withoutPrecision = 0;
  for (const ImbalanceTrial& trial : batch.trials) {
    runs.push_back(trial.performance);
    baselines.push_back(alwaysCommonIn(trial.counts));
    withoutPrecision += trial.performance.precision ? 0 : 1;
  }
  const ImbalanceTrial& first = batch.trials.front();
  const double rare = first.rareRows;
  return {.mean = meanPerformance(runs),
          .low = performanceQuantile(runs, 0.1),
          .high = performanceQuantile(runs, 0.9),
          .alwaysCommon = meanPerformance(baselines),
          .withoutPrecision = withoutPrecision,
          .rareShare = rare / (rare + first.commonRows),
          .trials = std::move(batch.trials)};
}

ImbalanceChange imbalanceChange(const ImbalanceChangeRequest& request) {
  requireRows(request.before.size(), "before");
  requireLength(request.after.size(), request.before.size(), "after");
  ImbalanceChange change{.trials = static_cast<int>(request.before.size())};
  for (int i = 0; i < change.trials; ++i) {
    const Confusion& before = request.before[i].counts;
    const Confusion& after = request.after[i].counts;
    // From the counts, so that equal changes compare as equal.
    const double caught = after.tp - before.tp;
    const double recall = caught / (before.tp + before.fn);
    const double accuracy =
        (caught + after.tn - before.tn) / (before.tp + before.fn + before.fp + before.tn);
    change.recall += recall / change.trials;
    change.accuracy += accuracy / change.trials;
    change.recallRises += recall > 0 ? 1 : 0;
    change.recallFallsMoreThanAccuracy += recall < 0 && recall < accuracy ? 1 : 0;
  }
  return change;
}

}  // namespace cutoff
