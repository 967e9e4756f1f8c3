#pragma once

#include <optional>

#include "models/exact_rows.hpp"
#include "models/newton.hpp"
#include "models/rough_rows.hpp"
#include "sampling/scaling.hpp"

namespace cutoff {

// Where each column is measured from: its mean if that is far from zero, where it would lose
// digits, and otherwise zero, since a far outlier drags the mean away from every other row.
Vector originOf(const MatrixRef& x, const Scaling& scaling);

// A loss that sees its rows only through linear scores. It keeps a view of `x`.
class LinearObjective : public Objective {
 public:
  [[nodiscard]] bool isRough() const final { return rough_.has_value(); }
  void refine() final { rough_.reset(); }

  [[nodiscard]] const ExactRows& rows() const { return exact_; }
  // The largest of any column: see remotenessOf.
  [[nodiscard]] double remoteness() const { return remoteness_; }
  // Only while it is rough: see RoughRows.
  [[nodiscard]] Vector reach() const { return rough_->reach(); }

 protected:
  // Given the scaling of `x`, it starts rough.
  LinearObjective(const MatrixRef& x, Vector origin, const Scaling* scaling);

  [[nodiscard]] Index rowCount() const { return exact_.x.rows(); }

  // Calls `read` with the rows in their present precision.
  template <class Read>
  auto withRows(const Read& read) const {
    return rough_ ? read(*rough_) : read(exact_);
  }
  [[nodiscard]] Matrix gram(NumberSpan weights, RowSpan rows) const;

  // The length of a list with a number for each of `count` rows. The numbers after them are
  // weightless.
  static Index padded(Index count) { return RoughRows::wholePanels(count); }

 private:
  ExactRows exact_;
  std::optional<RoughRows> rough_;
  double remoteness_ = 0;
};

// The least point of a loss with this penalty, 1 / C. Refuses if the search does not get there.
Vector converge(LinearObjective& objective, Vector start, double penalty);

}  // namespace cutoff
