#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/types.hpp"

namespace cutoff {

// Every answer is a number: for a choice, the position of the option; for a pattern of ticks or
// of steps, the sum of 2^i over the items i that are ticked, or that go up.
enum class BlankKind : std::uint8_t { number, choice, pattern };

// What a student gets by following a misconception.
struct Mistake {
  std::string_view name;
  Metric value;
};

// Its names are those that the solutions spell out, which last as long as the program.
struct Blank {
  std::string_view name;
  BlankKind kind = BlankKind::number;
  Metric answer;
  std::vector<std::string_view> options;
  // None of them would be marked right.
  std::vector<Mistake> mistakes;
};

// The blanks that are checked together. The id starts with the number of the exercise.
struct Question {
  std::string_view id;
  std::vector<Blank> blanks;
};

struct BlankResponse {
  std::string question;
  int blank = 0;
  // Empty for "undefined".
  Metric value;
  // A draft is not marked, but later steps may follow from it.
  bool draft = false;
};

// The decimals of the printed tables.
inline constexpr int tableDecimals = 3;

double roundedTo(double value, int decimals);

// Whether `given` is `expected` to the tables' three decimals, or is its rounding to two.
bool agrees(Metric given, Metric expected);

// Whether `given` is `expected` cut short, or rounded to one decimal.
bool isBadlyRounded(double given, double expected);

}  // namespace cutoff
