#pragma once

#include <functional>

#include "core/matrix.hpp"

namespace cutoff {

// Columns that are made when they are asked for. A large result can then cross to JavaScript one
// column at a time, from the cache, and never takes up wasm memory, which is not given back.
struct LazyMatrix {
  Index rows = 0;
  Index columns = 0;
  std::function<void(Index column, double* to)> write;

  [[nodiscard]] Matrix whole() const {
    Matrix matrix(rows, columns);
    for (Index column = 0; column < columns; ++column) {
      write(column, matrix.col(column).data());
    }
    return matrix;
  }
};

}  // namespace cutoff
