#pragma once

#include <cmath>
#include <span>

namespace cutoff {

inline double sigmoid(double z) { return 1 / (1 + std::exp(-z)); }

// The same for many scores, in place.
void applySigmoid(std::span<double> scores);

}  // namespace cutoff
