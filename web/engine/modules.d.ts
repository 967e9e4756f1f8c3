declare module "#engine/engine.mjs" {
  export default function createEngine(options: object): Promise<object>;
}

/** The file's bytes, gzipped, in base64. A CSV file has one line for each column. */
declare module "*?packed" {
  const packed: string;
  export default packed;
}

/** A function that holds the whole module, and returns its default export. */
declare module "*?standalone" {
  export default function create(): unknown;
}
