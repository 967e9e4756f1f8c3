#include "experiments/exercises/sheet.hpp"

#include <utility>

#include "experiments/exercises/solutions.hpp"
#include "metrics/loss.hpp"
#include "models/logistic.hpp"

namespace cutoff {

std::vector<Question> solveSheet(const SheetGivens& givens, Working work, int lastExercise) {
  solvePatient(work, givens.patient);
  solveLogLoss(work, givens.predictions);
  solveThresholds(work, givens.screening);
  if (lastExercise >= 5) {
    solveRoc(work, givens.screening.cases);
    solveRareDisease(work, givens.rare);
  }
  if (lastExercise >= 7) {
    solveMetricChoice(work);
    solveStatements(work);
    solveLine(work, givens.growth);
  }
  return std::move(work).finish();
}

ExerciseSheet exerciseSheet(const ExerciseSheetRequest& request) {
  ExerciseSheet sheet;
  sheet.variant = request.variant;
  sheet.givens = {givensOf(request.variant, request.cases)};
  sheet.rareCases = rareCasesOf(sheet.givens.rare);
  for (int z = -3; z <= 3; ++z) {
    sheet.sigmoids.inputs.push_back(z);
    sheet.sigmoids.values.push_back(sigmoid(z));
  }
  for (int tenths = 1; tenths <= 9; ++tenths) {
    sheet.logarithms.inputs.push_back(tenths / 10.0);
    sheet.logarithms.values.push_back(-surprise(tenths / 10.0));
  }
  sheet.questions = solveSheet(sheet.givens, Working(request.variant, {}, {}));
  if (!request.mistakes) {
    for (Question& question : sheet.questions) {
      for (Blank& blank : question.blanks) {
        blank.mistakes.clear();
      }
    }
  }
  return sheet;
}

}  // namespace cutoff
