#include "experiments/linear_score.hpp"

#include <algorithm>
#include <utility>

#include "core/checks.hpp"
#include "core/random.hpp"
#include "metrics/confusion.hpp"
#include "metrics/loss.hpp"

namespace cutoff {
namespace {

// Bounded so that no product or sum can overflow.
void requireModerate(const Vector& values, std::string_view field) {
  requireFinite(NumberSpan(values.data(), values.size()), field);
  for (const double value : {values.minCoeff(), values.maxCoeff()}) {
    requireWithin(value, -1e100, 1e100, field);
  }
}

Matrix scaledInputs(const LogisticModel& model, const std::optional<Scaling>& scaling, Matrix x,
                    std::string_view field) {
  requireRows(x.size(), field);
  requireLength(x.cols(), model.coefficients.size(), field);
  requireModerate(model.coefficients, "coefficients");
  requireWithin(model.intercept, -1e100, 1e100, "intercept");
  if (scaling) {
    requireLength(scaling->mean.size(), x.cols(), "scaling");
    requireLength(scaling->scale.size(), x.cols(), "scaling");
    applyScaling(*scaling, x);
  }
  requireModerate(x.reshaped(), field);
  return x;
}

}  // namespace

ScoreExplanation explainScore(const ScoreRequest& request) {
  requireWithin(request.threshold, 0, 1, "threshold");
  ScoreExplanation result;
  requireRows(request.values.size(), "values");
  requireModerate(request.values, "values");
  const Matrix row = request.values.transpose();
  const Encoding encoding = request.encoding ? *request.encoding : fitEncoding(row, {}, allRows(1));
  requireEncoding(encoding, row);
  result.inputs =
      scaledInputs(request.model, request.scaling, encodeRows(encoding, row, allRows(1)), "values")
          .reshaped();
  result.terms = Vector::Zero(row.cols());
  for (Index j = 0; j < result.inputs.size(); ++j) {
    const int source = encoding.columns[j].source;
    requireWithin(source, 0, static_cast<double>(row.cols() - 1), "encoding");
    result.terms(source) += result.inputs(j) * request.model.coefficients(j);
  }
  result.runningTotals = {request.model.intercept};
  for (const double term : result.terms) {
    result.runningTotals.push_back(result.runningTotals.back() + term);
  }
  result.score = result.runningTotals.back();
  result.probability = sigmoid(result.score);
  result.positive = result.probability >= request.threshold;
  if (const double cut = logit(request.threshold); std::isfinite(cut)) {
    result.thresholdScore = cut;
  }
  return result;
}

SigmoidValues sigmoidAlong(const SigmoidRequest& request) {
  const Matrix inputs = scaledInputs(request.model, request.scaling, request.x, "x");
  SigmoidValues values;
  values.scores = (request.model.coefficients(0) * inputs.col(0)).array() + request.model.intercept;
  values.probabilities = values.scores;
  applySigmoid({values.probabilities.data(), static_cast<std::size_t>(inputs.rows())});
  return values;
}

CaseLosses caseLosses(CaseLossRequest request) {
  requireScoredCases(request.labels, request.scores);
  const Loss loss = lossOf(request.labels, request.scores);
  if (!loss.isProbability) {
    const auto [lowest, highest] = std::ranges::minmax(request.scores);
    requireWithin(lowest < 0 ? lowest : highest, 0, 1, "scores");
  }
  CaseLosses result{.losses = std::move(request.scores), .mean = loss.logLoss.value_or(0)};
  replaceByLogLosses(request.labels, result.losses);
  const auto costliest = std::ranges::find(
      result.losses, Vector::Map(result.losses.data(), std::ssize(result.losses)).maxCoeff());
  result.costliest = static_cast<int>(costliest - result.losses.begin());
  result.costliestShare = *costliest / (result.mean * static_cast<double>(result.losses.size()));
  return result;
}

}  // namespace cutoff
