#include "tables/first_rows.hpp"

#include <limits>
#include <utility>

#include "tables/written_number.hpp"

namespace cutoff {

WrittenRows readFirstRows(WrittenRowsRequest request) {
  WrittenRows first;
  RowReader reader(request.text);
  int room = request.cells.value_or(std::numeric_limits<int>::max());
  while (std::cmp_less(first.rows.size(), request.count) && room > 0 && reader.next()) {
    WrittenRow& row = first.rows.emplace_back();
    for (const std::string_view field : reader.fields()) {
      room -= field.empty() ? 0 : 1;
      row.cells.emplace_back(field);
      row.numbers.push_back(readWrittenNumber(field).value);
    }
    row.line = reader.line();
    row.nextLine = reader.nextLine();
    row.nextOffset = reader.nextOffset();
  }
  return first;
}

}  // namespace cutoff
