#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/types.hpp"
#include "tables/row_reader.hpp"

namespace cutoff {

struct WrittenRowsRequest {
  DelimitedText text;
  int count = 1;
  // It stops sooner once the rows have this many cells that are not empty.
  std::optional<int> cells;
};

struct WrittenRow {
  std::vector<std::string> cells;
  // NaN where the cell is not a number.
  Numbers numbers;
  int line = 0;
  // Where the next row starts.
  int nextLine = 0;
  int nextOffset = 0;
};

struct WrittenRows {
  std::vector<WrittenRow> rows;
};

// The first rows as they are written, from which a file's layout is worked out.
[[nodiscard]] WrittenRows readFirstRows(WrittenRowsRequest request);

}  // namespace cutoff
