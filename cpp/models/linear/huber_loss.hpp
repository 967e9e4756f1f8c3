#pragma once

#include "core/matrix.hpp"

namespace cutoff {

// Σ σ + σ·H(r / σ), where H(z) is z² up to ε and 2ε|z| − ε² beyond. Each of `sides` gets −1 below
// the band ±εσ, 0 inside it and 1 above.
double huberLoss(const Vector& residuals, double scale, double epsilon, Vector& sides);

// The σ that minimises it.
double bestHuberScale(const Vector& residuals, double epsilon);

}  // namespace cutoff
