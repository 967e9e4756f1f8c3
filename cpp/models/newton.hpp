#pragma once

#include "core/matrix.hpp"

namespace cutoff {

// A convex function with a continuous gradient.
class Objective {
 public:
  Objective() = default;
  Objective(const Objective&) = delete;
  Objective(Objective&&) = delete;
  Objective& operator=(const Objective&) = delete;
  Objective& operator=(Objective&&) = delete;
  virtual ~Objective() = default;

  // Returns the value.
  virtual double evaluate(const Vector& at, Vector& gradient) = 0;
  // At the last point evaluated. An approximation costs steps, never accuracy.
  virtual Matrix hessian() = 0;
  // The time that hessian() and its factorisation take, counted in calls of evaluate().
  [[nodiscard]] virtual double hessianCost() const { return 0; }

  // A rough objective works in single precision, which is quicker, until it is refined.
  [[nodiscard]] virtual bool isRough() const = 0;
  virtual void refine() = 0;
};

// Minimising stops once gᵀH⁻¹g, about twice what is left to gain, is below
// relative·|value| + absolute. This does not depend on the parameters' units.
struct Tolerance {
  double relative = 1e-15;
  double absolute = 0;
};

struct Minimum {
  Vector at;
  bool converged = false;
};

// Newton's method with a line search. A Hessian is kept, and corrected by BFGS updates, for as long
// as that is quicker than computing another. A rough objective leads the way, but only an exact
// gradient can meet a tolerance finer than single precision.
Minimum minimize(Objective& objective, Vector start, const Tolerance& tolerance = {});

}  // namespace cutoff
