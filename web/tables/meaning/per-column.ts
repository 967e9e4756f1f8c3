import type { Column } from "../table.ts";

/** Remembers what `find` gives for each column, since a pass over a long one takes time. */
export function oncePerColumn<Found>(find: (column: Column) => Found): (column: Column) => Found {
  const known = new WeakMap<Column, Found>();
  return (column) => {
    if (!known.has(column)) known.set(column, find(column));
    return known.get(column) as Found;
  };
}
