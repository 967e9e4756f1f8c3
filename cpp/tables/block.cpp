#include "tables/block.hpp"

#include <cstddef>
#include <span>
#include <string_view>

#include "core/error.hpp"

namespace cutoff {
namespace {

constexpr std::size_t batchRows = ColumnBuilder::batchRows;

void requireFit(const RowReader& reader, std::size_t width) {
  const auto fields = reader.fields();
  for (std::size_t count = fields.size(); count > width; --count) {
    if (!fields[count - 1].empty()) {
      fail("tooManyFields", "file", {{"line", reader.line()}, {"count", count}, {"limit", width}});
    }
  }
}

// Lays the next rows' cells out column after column, notes their lines, and returns their number.
[[gnu::noinline]] std::size_t readBatch(RowReader& reader, std::span<std::string_view> cells,
                                        TableBlock& block) {
  const std::size_t width = cells.size() / batchRows;
  std::size_t row = 0;
  for (int previous = reader.line(); row < batchRows && reader.next(); ++row, ++block.rows) {
    requireFit(reader, width);
    const auto fields = reader.fields();
    for (std::size_t at = 0; at < width; ++at) {
      cells[(at * batchRows) + row] = at < fields.size() ? fields[at] : fields[0].substr(0, 0);
    }
    if (block.rows == 0 || reader.line() != previous + 1) {
      block.jumpRows.push_back(block.rows);
      block.jumpLines.push_back(reader.line());
    }
    previous = reader.line();
    if (fields.size() < width) {
      block.shortLines.push_back(reader.line());
    }
  }
  return row;
}

}  // namespace

TableBlock readBlock(BlockRequest request) {
  const std::size_t bytes = request.text.bytes.size();
  RowReader reader(request.text);
  TableBlock block;
  // Taking a column at a time makes the branches of its cells predictable.
  std::vector<std::string_view> cells(request.columns.size() * batchRows);
  std::size_t rows = readBatch(reader, cells, block);
  const std::size_t expectedRows = rows * (1 + (bytes / (1 + reader.nextOffset()) * 5 / 4));
  std::vector<ColumnBuilder> builders;
  builders.reserve(request.columns.size());
  for (const ColumnReading& reading : request.columns) {
    builders.emplace_back(reading, expectedRows);
  }
  for (; rows > 0; rows = rows == batchRows ? readBatch(reader, cells, block) : 0) {
    for (std::size_t at = 0; at < builders.size(); ++at) {
      builders[at].add(std::span(cells).subspan(at * batchRows, rows));
    }
  }
  for (ColumnBuilder& builder : builders) {
    block.columns.push_back(builder.finish());
  }
  block.nextLine = reader.nextLine();
  block.nextOffset = reader.nextOffset();
  return block;
}

}  // namespace cutoff
