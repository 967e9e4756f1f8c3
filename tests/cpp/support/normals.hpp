#pragma once

#include "core/matrix.hpp"
#include "core/random.hpp"

namespace cutoff::test {

inline Matrix normals(Index rows, Index columns, DefaultRng& rng) {
  return Matrix::NullaryExpr(rows, columns, [&] { return rng.normal(); });
}

}  // namespace cutoff::test
