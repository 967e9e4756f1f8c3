import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";

const suffix = "?packed";

// Zopfli writes a gzip stream that is 5% shorter than zlib's, but takes seconds to do it.
const squeezed = new Map();
// A limit of 0 lets it start as many blocks as it likes.
const effort = { numiterations: 5, blocksplittingmax: 0 };

/** A CSV file gets one line for each column: like values side by side pack an eighth smaller. */
function bytesOf(file) {
  if (!file.endsWith(".csv")) return readFileSync(file);
  // The shipped files have no quoted cell.
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const rows = lines.map((line) => line.split(","));
  return Buffer.from(rows[0].map((_, column) => rows.map((row) => row[column]).join()).join("\n"));
}

function squeeze(file) {
  if (!squeezed.has(file)) squeezed.set(file, gzipAsync(bytesOf(file), effort));
  return squeezed.get(file);
}

/** Vite plugin: `import text from "./file?packed"` gives the file, gzipped, in base64. */
export function packed() {
  let isRelease = false;
  return {
    name: "packed",
    enforce: "pre",
    configResolved({ command, build }) {
      isRelease = command === "build" && Boolean(build.minify);
    },
    load: {
      filter: { id: /\?packed$/ },
      async handler(id) {
        const file = id.slice(0, -suffix.length);
        const gzipped = isRelease ? await squeeze(file) : gzipSync(bytesOf(file));
        const base64 = Buffer.from(gzipped).toString("base64");
        return { code: `export default "${base64}";`, moduleType: "js" };
      },
    },
  };
}
