#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/types.hpp"
#include "tables/word_index.hpp"
#include "tables/written_number.hpp"

namespace cutoff {

struct ColumnReading {
  // Empty keeps every cell as a word.
  std::optional<NumberStyle> style = NumberStyle{};
  // How many words the column's earlier blocks listed.
  std::int32_t earlierWords = 0;
};

// The first cell of a column that shows each habit, or "" when none does.
struct NumberHabits {
  std::string pointDecimal;
  std::string pointGroup;
  std::string pointUnsure;
  std::string commaDecimal;
  std::string commaGroup;
  std::string commaUnsure;
  std::string percent;
  std::string bareAboveOne;
};

struct BlockColumn {
  // NaN where the cell is a word; empty when all are.
  Numbers numbers;
  // 1 + earlierWords + the cell's place in `words`, and 0 for a number; empty when all are numbers.
  Labels codes;
  // The cells that are not numbers, the empty one included, with few repeats. Each ends in U+001F,
  // as one text crosses to JavaScript far faster than a list of a million identifiers.
  std::vector<std::uint8_t> words;
  // How many cells have each word's code.
  std::vector<std::int32_t> counts;
  NumberHabits habits;
};

// Turns the cells of one column into numbers and words.
class ColumnBuilder {
 public:
  static constexpr std::size_t batchRows = 100;

  ColumnBuilder(const ColumnReading& reading, std::size_t expectedRows)
      : reading_(reading), expectedRows_(expectedRows), words_(expectedRows) {}

  // At most batchRows padded cells, whose text outlives the builder.
  void add(std::span<const std::string_view> cells);

  BlockColumn finish() { return std::move(column_); }

 private:
  double readNumber(const std::string_view& cell);
  std::int32_t addWord(const std::string_view& cell);
  void noteExamples(std::uint32_t habits, std::string_view cell);

  ColumnReading reading_;
  std::size_t expectedRows_;
  std::size_t rows_ = 0;
  std::uint32_t seen_ = 0;
  WordIndex words_;
  BlockColumn column_;
};

}  // namespace cutoff
