#include "models/linear/huber_loss.hpp"

#include <cmath>
#include <limits>

#include "core/simd.hpp"

namespace cutoff {
namespace {

// Visits the values two at a time. An odd one out is paired with zero.
template <class Visit>
void forEachPair(const Vector& values, Visit visit) {
  Index row = 0;
  for (const double* pair = values.data(); row + 1 < values.size(); row += 2, pair += 2) {
    visit(loadLanes(pair), row);
  }
  if (row < values.size()) {
    visit(Double2{values(row), 0}, row);
  }
}

constexpr Double2 zero{};

}  // namespace

double huberLoss(const Vector& residuals, double scale, double epsilon, Vector& sides) {
  const Double2 band = zero + (epsilon * scale);
  sides.resize(residuals.size() + 1);
  Double2 squares{};
  Double2 excess{};
  forEachPair(residuals, [&, to = sides.data()](Double2 residual, Index row) {
    const Double2 size = residual < 0 ? -residual : residual;
    const Double2 inner = band < size ? band : size;
    squares += inner * inner;
    excess += size - inner;
    storeLanes(to + row,
               (band < residual ? zero + 1 : zero) - (residual < -band ? zero + 1 : zero));
  });
  sides.conservativeResize(residuals.size());
  return (scale * static_cast<double>(residuals.size())) + (sumOfLanes(squares) / scale) +
         (2 * epsilon * sumOfLanes(excess));
}

// Solves nσ² = Σ min(r², ε²σ²) from above; each round only adds outliers, so it ends.
double bestHuberScale(const Vector& residuals, double epsilon) {
  double variance = std::numeric_limits<double>::infinity();
  for (;;) {
    const double limit = epsilon * epsilon * variance;
    Double2 inside{};
    Double2 outliers{};
    forEachPair(residuals, [&](Double2 residual, Index /*row*/) {
      const Double2 square = residual * residual;
      inside += square <= limit ? square : zero;
      outliers += square <= limit ? zero : zero + 1;
    });
    const double next = sumOfLanes(inside) / (static_cast<double>(residuals.size()) -
                                              (epsilon * epsilon * sumOfLanes(outliers)));
    if (std::isnan(next) || next < 0 || next >= variance) {
      return std::sqrt(variance);
    }
    variance = next;
  }
}

}  // namespace cutoff
