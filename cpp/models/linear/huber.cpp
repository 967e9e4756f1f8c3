#include "models/linear/huber.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/middle.hpp"
#include "models/linear/active_columns.hpp"
#include "models/linear/huber_loss.hpp"

namespace cutoff {
namespace {

// When most points lie exactly on a plane the best σ is 0. It stops just above, at a size that
// the outliers do not set.
double smallestScale(const VectorRef& y) {
  const auto typicalOf = [stride = 1 + (y.size() / 1000)](const VectorRef& values) {
    return middleValue(values(Eigen::seq(0, values.size() - 1, stride)));
  };
  const Vector distances = (y.array() - typicalOf(y)).abs();
  const double typical = typicalOf(distances);
  return 1e-10 * (typical > 0 ? typical : distances.mean());
}

struct Candidate {
  HuberFit fit;
  Vector residuals;
  Vector sides;  // −1 below the band ±εσ, 0 inside, 1 above
  double loss = 0;
};

class HuberProblem {
 public:
  HuberProblem(const MatrixRef& x, const VectorRef& y, double epsilon)
      : x_(x), y_(y), epsilon_(epsilon), floor_(smallestScale(y)) {}

  [[nodiscard]] double floor() const { return floor_; }

  // The model with its best σ.
  [[nodiscard]] Candidate assess(LinearModel model) const {
    Candidate candidate;
    candidate.residuals = y_ - model.predict(x_);
    const double scale = std::max(floor_, bestHuberScale(candidate.residuals, epsilon_));
    candidate.fit = {.model = std::move(model), .scale = scale};
    candidate.loss = huberLoss(candidate.residuals, scale, epsilon_, candidate.sides);
    return candidate;
  }

  // Reweighted least squares: never raises the loss, but closes in slowly.
  [[nodiscard]] Candidate reweight(const Candidate& from) const {
    const double band = epsilon_ * from.fit.scale;
    const CentredFactor factor =
        factorizeWeighted(x_, y_, band / from.residuals.array().abs().max(band));
    return assess(factor.modelWith(ActiveColumns::independent(factor).coefficients()));
  }

  // The exact minimum if every row keeps its side. The outliers push the inliers' least-squares
  // fit by σ·d, where XᵢᵀXᵢ·d = ε·Xᵀsides; then σ²(n − ε²·outliers − ‖Xᵢd‖²) = the inliers' error.
  [[nodiscard]] std::optional<Candidate> solveSides(const Vector& sides, Index rank) const {
    const double outliers = sides.lpNorm<1>();
    const auto rows = static_cast<double>(y_.size());
    if (outliers == rows) {
      return std::nullopt;
    }
    const CentredFactor inliers = factorizeWeighted(x_, y_, 1 - sides.array().abs());
    const ActiveColumns active = ActiveColumns::independent(inliers);
    const double lift = epsilon_ * sides.sum();
    Vector push(x_.cols());
    for (Index j = 0; j < push.size(); ++j) {
      push(j) = (epsilon_ * ((x_.col(j).array() - inliers.origin(j)) * sides.array()).sum()) -
                (lift * inliers.offset(j));
    }
    const Vector shift = active.solveTransposed(active.gather(push));
    const double room = rows - (epsilon_ * epsilon_ * outliers) - shift.squaredNorm() -
                        (lift * lift / inliers.weight);
    if (room <= 0 || active.size() < rank) {
      return std::nullopt;
    }
    const double scale = std::max(floor_, std::sqrt(active.squaredError() / room));
    LinearModel model =
        inliers.modelWith(active.coefficients() + scale * active.scatter(active.solve(shift)));
    model.level += scale * lift / inliers.weight;
    return assess(std::move(model));
  }

 private:
  const MatrixRef& x_;
  const VectorRef& y_;
  double epsilon_;
  double floor_;
};

}  // namespace

HuberFit fitHuber(const MatrixRef& x, const VectorRef& y, LinearModel start, Index rank,
                  double epsilon) {
  const HuberProblem problem(x, y, epsilon);
  if (problem.floor() == 0) {
    return {.model = std::move(start), .scale = 0};
  }
  Candidate best = problem.assess(std::move(start));
  constexpr int mostSteps = 10'000;
  for (int step = 0; step < mostSteps; ++step) {
    std::optional<Candidate> exact = problem.solveSides(best.sides, rank);
    if (exact && exact->sides == best.sides) {
      return exact->fit;
    }
    // A wrong guess with σ at its floor is a corner that reweighting could not leave.
    if (exact && exact->loss < best.loss && exact->fit.scale > problem.floor()) {
      best = std::move(*exact);
      continue;
    }
    Candidate next = problem.reweight(best);
    if (next.loss >= best.loss && next.fit.scale >= best.fit.scale) {
      return next.fit;
    }
    best = std::move(next);
  }
  fail("huberUnsettled", "epsilon", {{"value", epsilon}});
}

}  // namespace cutoff
