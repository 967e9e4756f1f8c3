#include "bindings/conversions.hpp"

namespace cutoff {

Matrix Conversion<Matrix>::read(const val& source, std::string_view field) {
  const auto columns = static_cast<int>(readListLength(source, field));
  if (columns > 0 && source[0].isNumber()) {
    fail("notColumns", field);
  }
  const std::size_t rows = columns == 0 ? 0 : readListLength(source[0], field);
  Matrix matrix(static_cast<Index>(rows), columns);
  for (int column = 0; column < columns; ++column) {
    const val values = source[column];
    if (const std::size_t length = readListLength(values, field); length != rows) {
      fail("unequalLengths", field, {{"column", column}, {"length", length}, {"expected", rows}});
    }
    readNumbers(values, viewOf(matrix.col(column).data(), rows), field, column);
  }
  return matrix;
}

val Conversion<Matrix>::write(const Matrix& matrix) {
  val columns = val::array();
  for (Index column = 0; column < matrix.cols(); ++column) {
    columns.set(column, copyOf(matrix.col(column).data(), matrix.rows()));
  }
  return columns;
}

val Conversion<LazyMatrix>::write(const LazyMatrix& matrix) {
  val columns = val::array();
  Vector values(matrix.rows);
  for (Index column = 0; column < matrix.columns; ++column) {
    matrix.write(column, values.data());
    columns.set(column, copyOf(values.data(), matrix.rows));
  }
  return columns;
}

}  // namespace cutoff
