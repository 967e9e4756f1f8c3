#include "tables/column_builder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "tables/quick_number.hpp"

namespace cutoff {
namespace {

constexpr std::uint8_t wordEnd = 0x1F;
constexpr double notANumber = WrittenNumber{}.value;

std::uint32_t habitsOf(WrittenNumber number) {
  const bool bare = (number.habits & Habit::percent) == 0;
  return number.habits | (bare && std::abs(number.value) > 1 ? Habit::bareAboveOne : 0);
}

// Reads on from `at` as long as the cells are plain numbers that show no new habit.
[[gnu::noinline]] std::size_t readFamiliar(const std::span<const std::string_view>& cells,
                                           std::size_t at, std::uint32_t seen, double* numbers) {
  for (const std::string_view cell : cells.subspan(at)) {
    const WrittenNumber number = readQuickNumber(cell);
    if (!number || (habitsOf(number) & ~seen) != 0) {
      break;
    }
    numbers[at++] = number.value;
  }
  return at;
}

}  // namespace

void ColumnBuilder::add(std::span<const std::string_view> cells) {
  std::array<double, batchRows> numbers{};
  std::array<std::int32_t, batchRows> codes{};
  // Only percentages need more than a familiar habit: a mark that groups is never seen as unsure.
  const bool isPlain = reading_.style && !reading_.style->percent;
  std::size_t words = 0;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    at = isPlain && seen_ != 0 ? readFamiliar(cells, at, seen_, numbers.data()) : at;
    if (at == cells.size()) {
      break;
    }
    std::int32_t code = words_.codeOf(cells[at]);
    numbers[at] = code == 0 ? readNumber(cells[at]) : notANumber;
    if (std::isnan(numbers[at])) {
      code = code != 0 ? code : addWord(cells[at]);
      ++column_.counts[code - 1];
      codes[at] = reading_.earlierWords + code;
      ++words;
    }
  }
  const auto append = [&](auto& list, const auto& batch, auto absent) {
    list.reserve(expectedRows_);
    list.resize(rows_, absent);
    list.insert(list.end(), batch.data(), batch.data() + cells.size());
  };
  if (words < cells.size() || !column_.numbers.empty()) {
    append(column_.numbers, numbers, notANumber);
  }
  if (words > 0 || !column_.codes.empty()) {
    append(column_.codes, codes, 0);
  }
  rows_ += cells.size();
}

// NaN for a word.
[[gnu::noinline]] double ColumnBuilder::readNumber(const std::string_view& cell) {
  const WrittenNumber number =
      reading_.style ? readWrittenNumber(cell, *reading_.style) : WrittenNumber{};
  if (const std::uint32_t habits = habitsOf(number) & ~seen_; habits != 0) {
    noteExamples(habits, cell);
  }
  return number.value;
}

[[gnu::noinline]] std::int32_t ColumnBuilder::addWord(const std::string_view& cell) {
  std::vector<std::uint8_t>& words = column_.words;
  words.resize(words.size() + cell.size() + 1, wordEnd);
  std::ranges::replace_copy(cell, std::span(words).last(cell.size() + 1).begin(), wordEnd, ' ');
  column_.counts.push_back(0);
  const auto code = static_cast<std::int32_t>(column_.counts.size());
  words_.add(cell, code);
  return code;
}

[[gnu::cold]] void ColumnBuilder::noteExamples(std::uint32_t habits, std::string_view cell) {
  NumberHabits& examples = column_.habits;
  for (const auto& [habit, example] : {std::pair{Habit::pointDecimal, &examples.pointDecimal},
                                       {Habit::pointGroup, &examples.pointGroup},
                                       {Habit::pointUnsure, &examples.pointUnsure},
                                       {Habit::commaDecimal, &examples.commaDecimal},
                                       {Habit::commaGroup, &examples.commaGroup},
                                       {Habit::commaUnsure, &examples.commaUnsure},
                                       {Habit::percent, &examples.percent},
                                       {Habit::bareAboveOne, &examples.bareAboveOne}}) {
    if ((habits & habit) != 0) {
      *example = cell;
    }
  }
  seen_ |= habits;
}

}  // namespace cutoff
