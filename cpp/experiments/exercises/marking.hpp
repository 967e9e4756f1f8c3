#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/types.hpp"
#include "experiments/exercises/question.hpp"
#include "metrics/sweep.hpp"

namespace cutoff {

// `followed` is right given an earlier slip, and earns as much as `right`.
enum class Verdict : std::uint8_t { unmarked, right, followed, wrong };

struct BlankMark {
  Verdict verdict = Verdict::unmarked;
  // Every misconception that leads to this wrong answer.
  std::vector<std::string_view> mistakes;
};

struct QuestionMarks {
  std::string_view id;
  std::vector<BlankMark> blanks;
  double points = 0;
  double total = 0;
};

struct MarkSheetRequest {
  Seed variant = 0;
  // The one exercise to mark, or 0 for all. Answers to the others can still be followed from.
  int exercise = 0;
  std::vector<BlankResponse> responses;
  // Those that the sheet was made with.
  ScoredCases cases;
};

struct SheetMarks {
  double points = 0;
  double total = 0;
  // points / total
  double score = 0;
  std::vector<QuestionMarks> questions;
};

SheetMarks markSheet(const MarkSheetRequest& request);

}  // namespace cutoff
