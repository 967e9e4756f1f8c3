#include "models/newton.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "models/curvature_model.hpp"

namespace cutoff {
namespace {

constexpr int maxSteps = 1000;
constexpr int maxRoughSteps = 100;
constexpr int maxBacktracks = 60;
// Values closer than this, in relative terms, may differ by rounding alone.
constexpr double exactNoise = 1e-11;
constexpr double roughNoise = 1e-6;
// About the least relative decrement that single precision can measure.
constexpr double roughTolerance = 1e-13;
// Where a column is explained to within this share, rounding spoils a single-precision Hessian.
constexpr double leastRoughPivot = 1e-4;

struct Point {
  Vector at;
  Vector gradient;
  double value = 0;
};

// A new Hessian pays once the steps since the last have cost as much as one, unless the present
// rate reaches the goal about as soon.
bool renewalPays(double cost, int stepsSince, double rate, double distance) {
  constexpr double stepsAfterRenewal = 2;
  return stepsSince >= cost && std::pow(rate, cost + stepsAfterRenewal) * distance > 1;
}

class Search {
 public:
  Search(Objective& objective, Vector start, const Tolerance& tolerance)
      : objective_(objective), tolerance_(tolerance), point_{.at = std::move(start)} {
    evaluate(point_);
    renew();
  }

  Minimum run() {
    if (objective_.isRough()) {
      const bool reached = iterate();
      if (reached) {
        point_.at += model_->direction();
        if (tolerance_.relative > roughNoise) {
          return {.at = point_.at, .converged = true};
        }
      }
      objective_.refine();
      evaluate(point_);
      reached ? model_->restartFrom(point_.gradient) : renew();
    }
    if (iterate()) {
      return {.at = point_.at + model_->direction(), .converged = true};
    }
    // Rounding can keep the goal out of reach.
    return {.at = point_.at, .converged = model_->decrement() <= noise()};
  }

 private:
  [[nodiscard]] double noise() const {
    return (objective_.isRough() ? roughNoise : exactNoise) * std::abs(point_.value);
  }

  [[nodiscard]] double goal() const {
    const double relative =
        std::max(tolerance_.relative, objective_.isRough() ? roughTolerance : 0);
    return (relative * std::abs(point_.value)) + tolerance_.absolute;
  }

  void evaluate(Point& point) {
    if (objective_.isRough()) {
      // Rounded to 24 bits (Veltkamp), it is the very point that the gradient belongs to.
      for (double& parameter : point.at) {
        const double scaled = parameter * (0x1p29 + 1);
        parameter = scaled - (scaled - parameter);
      }
    }
    point.value = objective_.evaluate(point.at, point.gradient);
  }

  void renew() {
    model_.emplace(objective_.hessian(), point_.gradient);
    stepsSinceHessian_ = 0;
  }

  // Moves downhill along the model's direction. Returns the length used, or 0 if none descends.
  double descend() {
    const Vector direction = model_->direction();
    const double startSlope = point_.gradient.dot(direction);
    double length = 1;
    for (int attempt = 0; attempt < maxBacktracks; ++attempt) {
      trial_.at = point_.at + (length * direction);
      evaluate(trial_);
      const double slope = trial_.gradient.dot(direction);
      const double rise = trial_.value - point_.value;
      // Near the minimum values are too close to compare, and the slope decides.
      const bool flatter = rise <= noise() && slope <= -0.9 * startSlope;
      if (flatter || rise <= 1e-4 * length * startSlope) {
        std::swap(point_, trial_);
        return length;
      }
      const double zeroOfSlope = startSlope / (startSlope - slope);
      length *= zeroOfSlope > 0.1 ? std::min(zeroOfSlope, 0.5) : 0.1;
    }
    return 0;
  }

  // Whether it reaches the goal. In single precision it gives up at the first sign of rounding.
  bool iterate() {
    const bool rough = objective_.isRough();
    for (int step = 0; step < (rough ? maxRoughSteps : maxSteps); ++step) {
      const double before = model_->decrement();
      if (rough && model_->leastPivotShare() < leastRoughPivot) {
        return false;
      }
      if (before <= goal()) {
        return true;
      }
      const double length = descend();
      if (length == 0) {
        if (rough || stepsSinceHessian_ == 0) {
          return false;
        }
        evaluate(point_);
        renew();
        continue;
      }
      model_->advance(length, point_.gradient);
      const double after = model_->decrement();
      if (rough && after >= before && before < 1e-3 * noise()) {
        return false;
      }
      if (after > goal() && renewalPays(objective_.hessianCost(), ++stepsSinceHessian_,
                                        after / before, after / goal())) {
        renew();
      }
    }
    return false;
  }

  Objective& objective_;
  Tolerance tolerance_;
  Point point_;
  Point trial_;
  std::optional<CurvatureModel> model_;
  int stepsSinceHessian_ = 0;
};

}  // namespace

Minimum minimize(Objective& objective, Vector start, const Tolerance& tolerance) {
  return Search(objective, std::move(start), tolerance).run();
}

}  // namespace cutoff
