const nullForMissing = (value) => (Number.isNaN(value) ? null : value);

export default {
  target: 2,
  tolerance: 0,
  laps: 3,
  grows: true,
  run: ({ readTable }, { file }) => readTable(file),
  answer: ({ columns }) =>
    columns.map(({ name, values }) => ({ name, values: Array.from(values, nullForMissing) })),
};
