declare module "#engine/engine.mjs" {
  export default function createEngine(options: object): Promise<object>;
}

/** The file's bytes, compressed with xz, in base64. A CSV comes by column. */
declare module "*?packed" {
  const packed: string;
  export default packed;
}
