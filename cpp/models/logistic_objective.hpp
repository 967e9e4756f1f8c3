#pragma once

#include "core/matrix.hpp"
#include "core/types.hpp"
#include "models/linear_objective.hpp"
#include "models/sparse_columns.hpp"

namespace cutoff {

// Σ weight·loss + penalty·‖w‖²/2, as a function of (the score at the origin, w). The columns are
// those of `x`, and then the sparse ones, which only an exact objective takes.
class LogisticObjective final : public LinearObjective {
 public:
  LogisticObjective(const MatrixRef& x, Vector origin, const Scaling* scaling, LabelSpan y,
                    NumberSpan weights, double penalty, SparseColumns sparse = {});

  // From now on Hessians come from a sample of rows, which grows at each call until it is all of
  // them. The value and the gradient still use every row.
  void sampleHessians(Vector reach, double firstSize);

  double evaluate(const Vector& at, Vector& gradient) override;
  Matrix hessian() override;
  [[nodiscard]] double hessianCost() const override;
  [[nodiscard]] Matrix hessianOfAllRows() const;

 private:
  template <class Source>
  double addLoss(const Source& source, const Vector& at, Vector& gradient);
  [[nodiscard]] Matrix withPenalty(Matrix lossHessian) const;
  [[nodiscard]] bool isSampled() const;

  SparseColumns sparse_;
  double penalty_;
  // These two are padded.
  Vector signedWeights_;
  Vector curvatures_;
  Vector reach_;
  double sampleSize_;
};

}  // namespace cutoff
