#pragma once

#include <cstddef>
#include <string_view>

#include "core/types.hpp"

namespace cutoff {

bool allFinite(NumberSpan values);

void requireRows(std::size_t rows, std::string_view field);
void requireLength(std::size_t length, std::size_t expected, std::string_view field);
void requireFinite(NumberSpan values, std::string_view field);
// `values` holds whole columns of `rows` values each.
void requireFiniteColumns(NumberSpan values, std::size_t rows, std::string_view field);
void requireTwoClassLabels(LabelSpan labels, std::string_view field);

void requireFinite(double value, std::string_view field);
// low ≤ value ≤ high
void requireWithin(double value, double low, double high, std::string_view field);
// low < value < high
void requireStrictlyWithin(double value, double low, double high, std::string_view field);
void requirePositive(double value, std::string_view field);

}  // namespace cutoff
