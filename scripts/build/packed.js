import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { xz } from "../setup/tools.js";
import { asColumns } from "./columns.js";

const suffix = "?packed";

// The decoder allocates the whole dictionary, and knows no check but CRC-32. Neither wasm nor text
// has a word alignment to model (pb).
const settings = ["--check=crc32", "--lzma2=preset=9e,dict=2MiB,pb=0,nice=96"];

// Every bundle packs the same files.
const packedBefore = new Map();

/** Compressed with xz, in base64. */
export async function pack(input) {
  const key = createHash("sha256").update(input).digest("hex");
  if (!packedBefore.has(key)) {
    const options = { input, maxBuffer: 2 ** 26 };
    packedBefore.set(key, execFileSync(await xz(), settings, options).toString("base64"));
  }
  return packedBefore.get(key);
}

/**
 * Vite plugin: `import text from "./file?packed"` gives the file, compressed with xz, in base64.
 * A CSV file is first rewritten as columns.
 */
export function packed() {
  return {
    name: "packed",
    enforce: "pre",
    load: {
      filter: { id: /\?packed$/ },
      async handler(id) {
        const file = id.slice(0, -suffix.length);
        const bytes = readFileSync(file);
        const text = await pack(file.endsWith(".csv") ? asColumns(String(bytes)) : bytes);
        return { code: `export default "${text}";`, moduleType: "js" };
      },
    },
  };
}
