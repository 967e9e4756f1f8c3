#include "experiments/exercises/marking.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "experiments/exercises/sheet.hpp"
#include "support/errors.hpp"

namespace cutoff {
namespace {

using testing::Contains;
using testing::ElementsAre;
using Responses = std::vector<BlankResponse>;

// The shipped wasm gets every variant; the sanitizers are ten times slower.
#ifdef __EMSCRIPTEN__
constexpr Seed lastVariant = 1000;
#else
constexpr Seed lastVariant = 30;
#endif

const BlankMark& markOf(const SheetMarks& marks, const BlankResponse& response) {
  return std::ranges::find(marks.questions, response.question, &QuestionMarks::id)
      ->blanks[response.blank];
}

// The mark of the last response, on variant 0.
BlankMark lastMark(const Responses& responses) {
  return markOf(markSheet({.responses = responses}), responses.back());
}

Verdict lastVerdict(const Responses& responses) { return lastMark(responses).verdict; }

Responses keyOf(const ExerciseSheet& sheet, int decimals) {
  Responses responses;
  for (const Question& question : sheet.questions) {
    int position = 0;
    for (const Blank& blank : question.blanks) {
      const Metric value = blank.answer ? Metric(roundedTo(*blank.answer, decimals)) : Metric();
      responses.push_back({std::string(question.id), position++, value});
    }
  }
  return responses;
}

TEST(Marking, GivesTheSolutionOfEveryVariantFullMarks) {
  for (Seed variant = 0; variant <= lastVariant; ++variant) {
    const ExerciseSheet sheet = exerciseSheet({variant});
    const Responses key = keyOf(sheet, 2 + static_cast<int>(variant % 3));
    const SheetMarks marks = markSheet({.variant = variant, .responses = key});
    ASSERT_EQ(marks.score, 1) << variant;
    for (const BlankResponse& response : key) {
      ASSERT_EQ(markOf(marks, response).verdict, Verdict::right) << variant << response.question;
    }
  }
}

struct Trial {
  BlankResponse response;
  std::string mistake;
};

// Mistakes can be tried together where none follows from another: in different exercises (but 4
// goes on from 3), or in blanks of one question that stand side by side.
std::vector<std::vector<Trial>> roundsOf(const ExerciseSheet& sheet) {
  const std::set<std::string> sideBySide = {"2b", "3a", "3b", "3d", "4b", "5a", "6a", "6d"};
  std::vector<std::vector<Trial>> rounds;
  std::map<char, std::size_t> roundsTaken;
  for (const Question& question : sheet.questions) {
    const std::string id(question.id);
    std::size_t& taken = roundsTaken[id[0] == '4' ? '3' : id[0]];
    const std::size_t first = taken;
    int position = 0;
    for (const Blank& blank : question.blanks) {
      std::size_t round = sideBySide.contains(id) ? first : taken;
      // A cell follows from its decision, which has one misconception.
      round += blank.name == "cell" ? 1 : 0;
      for (const Mistake& mistake : blank.mistakes) {
        rounds.resize(std::max(rounds.size(), round + 1));
        rounds[round++].push_back({{id, position, mistake.value}, std::string(mistake.name)});
      }
      taken = std::max(taken, round);
      ++position;
    }
  }
  return rounds;
}

// Each variant takes about a hundred markings.
constexpr Seed lastTried = lastVariant / 5;

TEST(Marking, NamesEachMisconception) {
  std::map<std::string, std::set<Seed>> variantsNaming;
  for (Seed variant = 0; variant <= lastTried; ++variant) {
    for (const std::vector<Trial>& trials : roundsOf(exerciseSheet({variant}))) {
      MarkSheetRequest request{.variant = variant, .responses = {}};
      for (const Trial& trial : trials) {
        request.responses.push_back(trial.response);
      }
      const SheetMarks marks = markSheet(request);
      for (const auto& [response, mistake] : trials) {
        ASSERT_THAT(markOf(marks, response).mistakes, Contains(mistake))
            << "variant " << variant << ", " << response.question << response.blank;
        variantsNaming[mistake].insert(variant);
      }
    }
  }
  for (const char* mistake :
       {"recallForPrecision", "errorsSwapped", "strictThreshold", "forgottenIntercept", "wrongTerm",
        "fprOverAll", "zeroForUndefined"}) {
    EXPECT_EQ(variantsNaming[mistake].size(), lastTried + 1) << mistake;
  }
}

TEST(Marking, NamesTheClassicMistakes) {
  EXPECT_THAT(lastMark({{"1a", 3, 0.2}}).mistakes,
              ElementsAre("forgottenIntercept", "termsWithoutSigns"));
  EXPECT_THAT(lastMark({{"2b", 0, 1.204}}).mistakes, ElementsAre("wrongTerm"));
  EXPECT_THAT(lastMark({{"3b", 1, 2}}).mistakes, ElementsAre("errorsSwapped"));
  EXPECT_THAT(lastMark({{"3c", 1, 0.6}}).mistakes, ElementsAre("recallForPrecision"));
  EXPECT_THAT(lastMark({{"4c", 2, 11. / 15}}).mistakes, ElementsAre("plainMeanForF1"));
  EXPECT_THAT(lastMark({{"5a", 2, 0.2}}).mistakes, ElementsAre("strictThreshold"));
  EXPECT_THAT(lastMark({{"5a", 7, 0.125}}).mistakes, ElementsAre("fprOverAll"));
  EXPECT_THAT(lastMark({{"6a", 2, 0}}).mistakes, ElementsAre("zeroForUndefined"));
  EXPECT_THAT(lastMark({{"6a", 1, {}}}).mistakes, ElementsAre("undefinedForZero"));
}

TEST(Marking, AcceptsRoundingButNotNeighbours) {
  for (const double right : {0.269, 0.27, 0.2689, 0.26894142}) {
    EXPECT_EQ(lastVerdict({{"1b", 0, right}}), Verdict::right) << right;
  }
  for (const double wrong : {0.268, 0.271, 0.26, 0.28, 0.3, 0.25, 26.9}) {
    EXPECT_EQ(lastVerdict({{"1b", 0, wrong}}), Verdict::wrong) << wrong;
  }
  EXPECT_EQ(lastVerdict({{"3c", 0, 0.62}}), Verdict::right);
  EXPECT_EQ(lastVerdict({{"3c", 0, 0.63}}), Verdict::right);
  EXPECT_THAT(lastMark({{"1b", 0, 0.3}}).mistakes, ElementsAre("rounding"));
  EXPECT_THAT(lastMark({{"3c", 3, 0.66}}).mistakes, ElementsAre("rounding"));
  EXPECT_THAT(lastMark({{"3c", 1, 75}}).mistakes, ElementsAre("percentSign"));
  EXPECT_THAT(lastMark({{"3c", 1, {}}}).mistakes, ElementsAre("notUndefined"));
}

TEST(Marking, AcceptsWhatFollowsFromAStudentsOwnRounding) {
  // 2 × 0.67 × 0.8 / 1.47
  EXPECT_EQ(lastVerdict({{"4c", 0, 0.67}, {"4c", 1, 0.8}, {"4c", 2, 0.729}}), Verdict::right);
  EXPECT_EQ(lastVerdict({{"4c", 0, 0.667}, {"4c", 1, 0.8}, {"4c", 2, 0.729}}), Verdict::wrong);
}

TEST(Marking, CreditsAStepThatFollowsFromASlip) {
  using enum Verdict;
  EXPECT_EQ(lastVerdict({{"1a", 1, 0.6}, {"1a", 3, 0.2}}), followed);
  EXPECT_EQ(lastVerdict({{"1a", 3, 1}, {"1b", 0, 0.731}}), followed);
  EXPECT_EQ(lastVerdict({{"1b", 0, 0.731}, {"1c", 0, 1}}), followed);
  EXPECT_EQ(lastVerdict({{"2b", 3, 0.105}, {"2c", 0, 0.4}}), followed);
  EXPECT_EQ(lastVerdict({{"2b", 3, 0.105}, {"2d", 0, 1}}), followed);
  EXPECT_EQ(lastVerdict({{"3b", 1, 2}, {"3b", 2, 1}, {"3c", 1, 0.6}}), followed);
  EXPECT_EQ(lastVerdict({{"4a", 0, 0b10'0000}, {"4b", 1, 1}}), followed);
  EXPECT_EQ(lastVerdict({{"5c", 0, 0b111 << 12}, {"5d", 2, 0.8}}), followed);
  EXPECT_EQ(lastVerdict({{"6b", 0, 40}, {"6b", 1, 10}}), followed);
  // The right answer stays right, and a slip excuses nothing else.
  EXPECT_EQ(lastVerdict({{"1a", 3, 1}, {"1b", 0, 0.269}}), right);
  EXPECT_EQ(lastVerdict({{"1a", 3, 1}, {"1b", 0, 0.881}}), wrong);
  EXPECT_EQ(lastVerdict({{"3b", 1, -1}, {"3c", 1, 1.5}}), wrong);
}

TEST(Marking, ScoresOnlyWhatWasChecked) {
  const SheetMarks marks = markSheet(
      {.exercise = 1, .responses = {{"1a", 0, 0.6}, {"1a", 3, 1, true}, {"1b", 0, 0.731}}});
  EXPECT_EQ(marks.questions.size(), 5U);
  EXPECT_EQ(marks.questions[0].blanks[3].verdict, Verdict::unmarked);
  EXPECT_EQ(marks.points, 2);
  EXPECT_EQ(marks.total, 9);
}

TEST(Marking, SurvivesAnyAnswers) {
  DefaultRng random(1);
  const Numbers wild = {0, -1, 0.5, 1, 2, 3, 7, 1e-300, 1e18, -1e18, 4294967296};
  for (Seed variant = 0; variant < 200; ++variant) {
    Responses responses = keyOf(exerciseSheet({variant}), 3);
    for (BlankResponse& response : responses) {
      const int drawn = random.below(static_cast<int>(wild.size()) + 1);
      response.value = drawn == 0 ? Metric() : wild[drawn - 1];
    }
    const double score = markSheet({.variant = variant, .responses = responses}).score;
    EXPECT_THAT(score, testing::AllOf(testing::Ge(0), testing::Lt(0.5)));
  }
}

TEST(Marking, RefusesWhatIsNotOnTheSheet) {
  const auto refusal = [](const MarkSheetRequest& request) {
    const test::Refusal found = test::refusalOf([&] { markSheet(request); });
    return found.code + " " + found.field;
  };
  EXPECT_EQ(refusal({.responses = {{"9z", 0, 1}}}), "unknownQuestion question");
  EXPECT_EQ(refusal({.responses = {{"1b", 1, 1}}}), "outOfRange blank");
  EXPECT_EQ(refusal({.responses = {{"1b", 0, std::nan("")}}}), "outOfRange value");
  EXPECT_EQ(refusal({.exercise = 10, .responses = {}}), "outOfRange exercise");
}

}  // namespace
}  // namespace cutoff
