#include "bindings/codec.hpp"

#include <cmath>
#include <unordered_map>

#include "core/checks.hpp"
#include "core/error.hpp"

namespace cutoff {

double readNumber(const val& source, std::string_view field) {
  if (!source.isNumber()) {
    fail("notANumber", field);
  }
  return source.as<double>();
}

double readWholeNumber(const val& source, double low, double high, std::string_view field) {
  const double number = readNumber(source, field);
  requireWithin(number, low, high, field);
  if (number != std::floor(number)) {
    fail("notAWholeNumber", field, {{"value", number}});
  }
  return number;
}

bool readBoolean(const val& source, std::string_view field) {
  if (!source.isTrue() && !source.isFalse()) {
    fail("notABoolean", field);
  }
  return source.isTrue();
}

std::string readText(const val& source, std::string_view field) {
  if (!source.isString()) {
    fail("notText", field);
  }
  return source.as<std::string>();
}

std::size_t readListLength(const val& source, std::string_view field) {
  static const val lengthOf = val::module_property("listLength");
  const auto length = lengthOf(source).as<double>();
  if (length < 0) {
    fail("notAList", field);
  }
  return static_cast<std::size_t>(length);
}

void readNumbers(const val& source, const val& view, std::string_view field, int column) {
  static const val copy = val::module_property("copyNumbers");
  const int row = copy(source, view).as<int>();
  if (row < 0) {
    return;
  }
  const val refused = source[row];
  const bool absent = refused.isNull() || refused.isUndefined();
  if (!absent && !refused.isNumber()) {
    if (column < 0) {
      fail("notANumber", field, {{"row", row}});
    }
    fail("notANumber", field, {{"row", row}, {"column", column}});
  }
  if (absent || std::isnan(refused.as<double>())) {
    fail("missingValue", field, {{"row", row}});
  }
  fail("notAWholeNumber", field, {{"row", row}, {"value", refused.as<double>()}});
}

const val& literalOf(std::string_view literal) {
  static std::unordered_map<const char*, val> strings;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the address is only a key.
  val& string = strings[literal.data()];
  if (string.isUndefined()) {
    string = val(std::string(literal));
  }
  return string;
}

val copyOfView(const val& view) {
  // Unlike slice(), the constructor does not first fill the array with zeros.
  static const val constructorKey("constructor");
  return view[constructorKey].new_(view);
}

}  // namespace cutoff
