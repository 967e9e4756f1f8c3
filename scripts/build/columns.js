// Round numbers leave few remainders in this base, and each of its digits fits a byte.
const base = 200;

/** Whole numbers, each as its count of trailing zeros and then its `digits` leading digits. */
function floating(wholes) {
  const digits = Math.max(...wholes.map((whole) => String(whole).replace(/0+$/, "").length));
  const codes = wholes.map((whole) => {
    const zeros = Math.max(0, String(whole).length - digits);
    return zeros * 10 ** digits + whole / 10 ** zeros;
  });
  return { digits, codes };
}

function encodeColumn([name, ...cells]) {
  const given = cells.filter(Boolean);
  const levels = given.some((cell) => Number.isNaN(+cell)) ? [...new Set(given)].sort() : null;
  const decimals = levels ? 0 : Math.max(...given.map((cell) => cell.split(".")[1]?.length ?? 0));
  const whole = (cell) => (levels ? levels.indexOf(cell) : Math.round(cell * 10 ** decimals));
  const { digits, codes } = floating(cells.map((cell) => (cell ? whole(cell) : 0)));
  const missing = cells.flatMap((cell, row) => (cell ? [] : row));
  const places = Math.ceil(Math.log(Math.max(...codes) + 1) / Math.log(base));
  const bytes = Array.from({ length: places }, (_, place) =>
    codes.map((code) => Math.floor(code / base ** (places - 1 - place)) % base),
  );
  return { header: { name, levels, decimals, digits, places, missing }, bytes: bytes.flat() };
}

/**
 * A CSV file with no quotes and no negative number, as web/datasets/shipped.ts reads it: a line of
 * JSON, then each column's first digits together, its second digits, and so on. That compresses to
 * little over half of what the rows would.
 */
export function asColumns(csv) {
  const rows = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const encoded = rows[0].map((_, column) => encodeColumn(rows.map((row) => row[column])));
  const header = { base, rows: rows.length - 1, columns: encoded.map(({ header }) => header) };
  return Buffer.concat([
    Buffer.from(`${JSON.stringify(header)}\n`),
    ...encoded.map(({ bytes }) => Buffer.from(bytes)),
  ]);
}
