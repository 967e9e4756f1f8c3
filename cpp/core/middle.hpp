#pragma once

#include "core/matrix.hpp"

namespace cutoff {

// A median that is one of the values: of an even count, the upper of the two in the middle.
double middleValue(Vector values);

}  // namespace cutoff
