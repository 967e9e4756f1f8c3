#include "models/sigmoid.hpp"

#include "core/lane_math.hpp"

namespace cutoff {

void applySigmoid(std::span<double> scores) {
  using Math = LaneMath<double>;
  mapPairs(scores, [](Double2 z) {
    const Double2 e = Math::decay(z);
    Double2 probabilities = (z < 0 ? e : Double2{1, 1}) / (1 + e);
    const auto inReach = z >= -Math::farthest;
    for (int lane = 0; anyLane(~inReach) && lane < 2; ++lane) {
      probabilities[lane] = inReach[lane] != 0 ? probabilities[lane] : sigmoid(z[lane]);
    }
    return probabilities;
  });
}

}  // namespace cutoff
