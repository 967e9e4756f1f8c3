#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace cutoff {

// Moves the items that pass a test to the front, with no branch on it, and counts them. Both parts
// keep their order, which keeps the reads of a large column moving forward through memory.
// `spare` has room for all the items.
template <class Item, class Test>
std::size_t moveToFront(std::span<Item> items, Item* spare, Test passes) {
  std::size_t front = 0;
  std::size_t back = 0;
  for (const Item item : items) {
    const std::size_t passed = passes(item) ? 1 : 0;
    items[front] = item;
    spare[back] = item;
    front += passed;
    back += 1 - passed;
  }
  std::copy_n(spare, back, items.subspan(front).begin());
  return front;
}

}  // namespace cutoff
