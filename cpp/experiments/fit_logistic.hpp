#pragma once

#include <optional>
#include <vector>

#include "experiments/pipeline.hpp"

namespace cutoff {

struct FitLogisticRequest {
  Matrix x;
  std::vector<int> levels;
  Labels y;
  // Empty means no penalty.
  std::optional<double> c = 1;
  bool balanced = false;
  bool standardize = false;
};

// The coefficients apply to the columns once they are encoded and scaled.
struct LogisticFit {
  Inline<LogisticModel> model;
  std::optional<Encoding> encoding;
  std::optional<Scaling> scaling;
};

LogisticFit fitLogistic(FitLogisticRequest request);

struct PredictLogisticRequest {
  Matrix x;
  Inline<LogisticFit> fit;
};

struct LogisticPrediction {
  Vector scores;
};

LogisticPrediction predictLogistic(const PredictLogisticRequest& request);

}  // namespace cutoff
