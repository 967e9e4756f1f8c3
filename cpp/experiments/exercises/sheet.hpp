#pragma once

#include <vector>

#include "core/types.hpp"
#include "experiments/exercises/givens.hpp"
#include "experiments/exercises/question.hpp"
#include "experiments/exercises/working.hpp"
#include "metrics/sweep.hpp"

namespace cutoff {

struct ExerciseSheetRequest {
  Seed variant = 0;
  // A teacher's own for exercises 3 to 5, by falling score; or none.
  ScoredCases cases;
  // Whether blanks list their mistakes, which are half of what a sheet holds.
  bool mistakes = true;
};

struct FunctionTable {
  Numbers inputs;
  Numbers values;
};

struct ExerciseSheet {
  Seed variant = 0;
  Inline<SheetGivens> givens;
  // Scores that give exercise 6's matrix, for a widget to open.
  ScoredCases rareCases;
  FunctionTable sigmoids;
  FunctionTable logarithms;
  // With the answer key.
  std::vector<Question> questions;
};

ExerciseSheet exerciseSheet(const ExerciseSheetRequest& request);

inline constexpr int exerciseCount = 9;

// The questions from the first exercise to `lastExercise` at least.
std::vector<Question> solveSheet(const SheetGivens& givens, Working work,
                                 int lastExercise = exerciseCount);

}  // namespace cutoff
