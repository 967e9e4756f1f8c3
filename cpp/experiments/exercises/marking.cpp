#include "experiments/exercises/marking.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "core/checks.hpp"
#include "core/error.hpp"
#include "experiments/exercises/sheet.hpp"

namespace cutoff {
namespace {

// A point for each blank, up to this many, so that a long table does not outweigh the rest.
constexpr double mostPoints = 4;

struct Place {
  std::size_t question;
  std::size_t blank;
};

// The sheet worked through in one way.
struct Route {
  Verdict earns;
  std::vector<Question> questions;

  [[nodiscard]] const Blank& at(Place place) const {
    return questions[place.question].blanks[place.blank];
  }
};

int exerciseOf(std::string_view question) { return question.front() - '0'; }

// The routes after the key. Those that follow a slip come after those that do not.
void addOtherRoutes(std::vector<Route>& routes, const SheetGivens& givens,
                    const MarkSheetRequest& request, int lastExercise) {
  using enum Carrying::Digits;
  for (const bool slips : {false, true}) {
    for (const auto digits : {all, asInTables, asWritten}) {
      if (slips || digits != all) {
        Working work(request.variant, request.responses, {.digits = digits, .slips = slips});
        routes.push_back({slips ? Verdict::followed : Verdict::right,
                          solveSheet(givens, std::move(work), lastExercise)});
      }
    }
  }
}

Place placeOf(const BlankResponse& response, const std::vector<Question>& key) {
  const auto question = std::ranges::find(key, response.question, &Question::id);
  if (question == key.end()) {
    fail("unknownQuestion", "question", {{"value", response.question}});
  }
  requireWithin(response.blank, 0, static_cast<double>(question->blanks.size() - 1), "blank");
  return {.question = static_cast<std::size_t>(question - key.begin()),
          .blank = static_cast<std::size_t>(response.blank)};
}

void addOnce(std::vector<std::string_view>& names, std::string_view name) {
  if (std::ranges::find(names, name) == names.end()) {
    names.emplace_back(name);
  }
}

// Slips of writing, which are named only where no misconception fits.
void addSlipOfWriting(std::vector<std::string_view>& mistakes, const Blank& key, Metric given) {
  if (!mistakes.empty() || key.kind != BlankKind::number || !key.answer) {
    return;
  }
  const bool isFraction = *key.answer != std::round(*key.answer);
  if (!given) {
    mistakes.emplace_back("notUndefined");
  } else if (isBadlyRounded(*given, *key.answer) && *given != 0) {
    mistakes.emplace_back("rounding");
  } else if (isFraction && agrees(*given / 100, key.answer)) {
    mistakes.emplace_back("percentSign");
  }
}

BlankMark markOf(Metric given, Place place, const std::vector<Route>& routes) {
  BlankMark mark{.verdict = Verdict::wrong, .mistakes = {}};
  for (const Route& route : routes) {
    const Blank& blank = route.at(place);
    if (agrees(given, blank.answer)) {
      return {.verdict = route.earns, .mistakes = {}};
    }
    for (const Mistake& mistake : blank.mistakes) {
      if (agrees(given, mistake.value)) {
        addOnce(mark.mistakes, mistake.name);
      }
    }
  }
  addSlipOfWriting(mark.mistakes, routes.front().at(place), given);
  return mark;
}

void addPoints(QuestionMarks& question) {
  const auto blanks = static_cast<double>(question.blanks.size());
  const auto credited = std::ranges::count_if(question.blanks, [](const BlankMark& mark) {
    return mark.verdict == Verdict::right || mark.verdict == Verdict::followed;
  });
  question.total = std::min(blanks, mostPoints);
  question.points = question.total * static_cast<double>(credited) / blanks;
}

}  // namespace

SheetMarks markSheet(const MarkSheetRequest& request) {
  requireWithin(request.exercise, 0, exerciseCount, "exercise");
  for (const BlankResponse& response : request.responses) {
    // Far beyond any answer, and small enough that no later step overflows.
    requireWithin(response.value.value_or(0), -1e18, 1e18, "value");
  }
  const auto isAsked = [&](std::string_view question) {
    return request.exercise == 0 || exerciseOf(question) == request.exercise;
  };
  const SheetGivens givens = givensOf(request.variant, request.cases);
  std::vector<Route> routes;
  routes.push_back({Verdict::right, solveSheet(givens, Working(request.variant, {}, {}))});

  SheetMarks marks;
  for (const Question& question : routes.front().questions) {
    marks.questions.push_back(
        {.id = question.id, .blanks = std::vector<BlankMark>(question.blanks.size())});
  }
  // The other routes are needed only as far as the last answer that differs from the key.
  std::vector<std::pair<Metric, Place>> checked;
  int lastInDoubt = 0;
  for (const BlankResponse& response : request.responses) {
    const Place place = placeOf(response, routes.front().questions);
    if (!response.draft && isAsked(response.question)) {
      checked.emplace_back(response.value, place);
      if (!agrees(response.value, routes.front().at(place).answer)) {
        lastInDoubt = std::max(lastInDoubt, exerciseOf(response.question));
      }
    }
  }
  if (lastInDoubt > 0) {
    addOtherRoutes(routes, givens, request, lastInDoubt);
  }
  for (const auto& [value, place] : checked) {
    marks.questions[place.question].blanks[place.blank] = markOf(value, place, routes);
  }
  std::erase_if(marks.questions, [&](const QuestionMarks& each) { return !isAsked(each.id); });
  for (QuestionMarks& question : marks.questions) {
    addPoints(question);
    marks.points += question.points;
    marks.total += question.total;
  }
  marks.score = marks.points / marks.total;
  return marks;
}

}  // namespace cutoff
