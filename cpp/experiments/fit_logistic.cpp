#include "experiments/fit_logistic.hpp"

#include <utility>

#include "core/checks.hpp"
#include "core/random.hpp"
#include "sampling/rows.hpp"

namespace cutoff {
namespace {

void requireOnePerColumn(const Vector& values, std::size_t columns, const char* field) {
  requireLength(values.size(), columns, field);
  requireFinite({values.data(), columns}, field);
}

}  // namespace

LogisticFit fitLogistic(FitLogisticRequest request) {
  requireCases(request.x, request.levels, request.y);
  requireTwoClassLabels(request.y, "y");
  const Recipe recipe{.c = request.c,
                      .standardize = request.standardize,
                      .remedy = request.balanced ? Remedy::weights : Remedy::none};
  Pipeline pipeline =
      fitPipeline(std::move(request.x), request.levels, std::move(request.y), recipe, 0);
  return {.model = {std::get<LogisticModel>(std::move(pipeline.model))},
          .encoding = std::move(pipeline.encoding),
          .scaling = std::move(pipeline.scaling)};
}

LogisticPrediction predictLogistic(const PredictLogisticRequest& request) {
  const LogisticFit& fit = request.fit;
  requireFeatures(request.x, request.x.rows());
  const Pipeline pipeline{
      .encoding = fit.encoding ? *fit.encoding : fitEncoding(request.x, {}, allRows(1)),
      .scaling = fit.scaling,
      .model = LogisticModel(fit.model)};
  requireEncoding(pipeline.encoding, request.x);
  const std::size_t columns = pipeline.encoding.columns.size();
  requireOnePerColumn(fit.model.coefficients, columns, "coefficients");
  requireFinite(fit.model.intercept, "intercept");
  if (fit.scaling) {
    requireOnePerColumn(fit.scaling->mean, columns, "mean");
    requireOnePerColumn(fit.scaling->scale, columns, "scale");
    for (const double scale : fit.scaling->scale) {
      requirePositive(scale, "scale");
    }
  }
  return {.scores = scoreRows(pipeline, request.x)};
}

}  // namespace cutoff
