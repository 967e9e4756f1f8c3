#pragma once

#include <cstdint>
#include <optional>

#include "experiments/remedies.hpp"

namespace cutoff {

enum class WrongWayHalf : std::uint8_t { honest, inflated };

struct WrongWayRequest {
  Inline<RemedyRequest> draw;
  // Leaves the other half empty, so that two workers can share the work.
  std::optional<WrongWayHalf> only;
};

struct WrongWay {
  Performance honest;
  Performance inflated;
  // The rows of each class that were tested: in the draw, and once it was resampled.
  std::vector<int> honestRows;
  std::vector<int> inflatedRows;
};

// A demonstration of a mistake: resamples the whole draw and then cross-validates, beside the right
// way. It returns no model and no score, so the leak cannot be put to use.
WrongWay wrongWay(const WrongWayRequest& request);

}  // namespace cutoff
