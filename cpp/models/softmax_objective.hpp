#pragma once

#include "core/matrix.hpp"
#include "core/types.hpp"
#include "models/linear_objective.hpp"
#include "models/row_sample.hpp"

namespace cutoff {

// The loss is blind to a shift of all the classes' parameters. This applies the shift that the
// penalty favours, after which they sum to zero.
void centreOverClasses(Vector& parameters, Index classes);

// Σ weight·loss + penalty·‖W‖²/2, as a function of (the score at the origin, w) for each class in
// turn. Its gradient is centred over the classes, so the steps are too.
class SoftmaxObjective final : public LinearObjective {
 public:
  SoftmaxObjective(const MatrixRef& x, const Scaling& scaling, LabelSpan y,
                   const Vector& classWeights, double penalty);

  double evaluate(const Vector& at, Vector& gradient) override;
  Matrix hessian() override;
  [[nodiscard]] double hessianCost() const override;

 private:
  template <class Source>
  double addLoss(const Source& source, const Vector& at, Vector& gradient);
  [[nodiscard]] RowSample curvedRows() const;

  Index width_;
  Index classes_;
  double penalty_;
  // These three are padded.
  Vector labels_;
  Vector weights_;
  Matrix probabilities_;
  Vector reach_;
  double sampleSize_;
};

}  // namespace cutoff
