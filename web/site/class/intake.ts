import { strFromU8, unzipSync } from "fflate";
import { CutoffError } from "../../engine/error.ts";
import { codesIn } from "../../work/hand-in.ts";
import { lessonToJson } from "../../work/lesson-json.ts";
import { openLesson } from "../builder/open.ts";
import { launchFile } from "../scorm/package.ts";

/** One thing that the teacher has given the page, not yet checked. */
export interface Piece {
  /** A file's path, or the words before a pasted code. */
  source: string;
  /** `sheet` is the JSON of "Save or open your work". */
  kind: "code" | "sheet" | "lesson" | "nothing" | "tooLarge" | "damaged" | "newer";
  text: string;
}

export interface Dropped {
  path: string;
  file: File;
}

const mostBytes = 200e6;
/** Work takes a few kilobytes, so a larger file in an archive is left unopened. */
const mostBytesInArchive = 5e6;
const deepestArchive = 2;
/** Small files are read side by side, since opening one takes longer than reading it. */
const bytesAtOnce = 50e3;

const isClutter = (path: string) =>
  /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/.test(path);

export function piecesInText(text: string, sourceOf: (before: string) => string): Piece[] {
  const codes = codesIn(text).map(
    ({ code, before }): Piece => ({ source: sourceOf(before), kind: "code", text: code }),
  );
  if (codes.length > 0) return codes;
  const isSheet = /^\s*(\{.*"cutoff-exercise"|\[\d+,)/s.test(text.slice(0, 200));
  return [{ source: sourceOf(""), kind: isSheet ? "sheet" : "nothing", text: isSheet ? text : "" }];
}

async function lessonPiece({ path: source, file }: Dropped): Promise<Piece> {
  try {
    return { source, kind: "lesson", text: lessonToJson(await openLesson(file)) };
  } catch (error) {
    const code = error instanceof CutoffError ? error.code : "";
    const kind = code === "notALesson" ? "nothing" : code === "newerLesson" ? "newer" : "damaged";
    return { source, kind, text: "" };
  }
}

/** Moodle's has a folder for each student, or names each file after its student. */
async function piecesInArchive(
  archive: Dropped,
  zipped: Uint8Array,
  depth: number,
): Promise<Piece[]> {
  const unopened: Piece[] = [];
  let room = mostBytes;
  const entries = unzipSync(zipped, {
    filter({ name, originalSize }) {
      if (isClutter(name)) return false;
      const fits = originalSize <= Math.min(room, mostBytesInArchive);
      if (fits) room -= originalSize;
      else unopened.push({ source: name, kind: "tooLarge", text: "" });
      return fits;
    },
  });
  if ("imsmanifest.xml" in entries && launchFile in entries) return [await lessonPiece(archive)];
  const inside = Object.entries(entries).map(([name, bytes]) => ({
    path: depth > 0 ? `${archive.path}/${name}` : name,
    file: new File([bytes], name),
  }));
  const pieces = [...(await piecesIn(inside, depth + 1)), ...unopened];
  return pieces.length > 0 ? pieces : [{ source: archive.path, kind: "nothing", text: "" }];
}

async function piecesInFile(dropped: Dropped, depth: number): Promise<Piece[]> {
  const { path: source, file } = dropped;
  if (file.size > mostBytes) return [{ source, kind: "tooLarge", text: "" }];
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (strFromU8(bytes.subarray(0, 4)) === "PK\u0003\u0004") {
    // An office document is an archive too, whose parts are of no interest one by one.
    const isDocument = /\.(docx|odt|xlsx|ods|pptx)$/i.test(source);
    if (isDocument || depth >= deepestArchive) return [{ source, kind: "nothing", text: "" }];
    return piecesInArchive(dropped, bytes, depth);
  }
  const text = strFromU8(bytes);
  if (text.includes('<script id="cutoff-lesson"')) {
    // In an archive it comes from a student, who must not set the rules for the class.
    return [depth > 0 ? { source, kind: "nothing", text: "" } : await lessonPiece(dropped)];
  }
  // Moodle saves what was pasted into its editor as a page. A parsed page runs and loads nothing.
  const isPage = /\.html?$/i.test(source);
  const words = isPage ? new DOMParser().parseFromString(text, "text/html").body.textContent : text;
  return piecesInText(words, () => source);
}

/** Every file gives at least one piece, so that none goes unmentioned. */
export async function piecesIn(files: readonly Dropped[], depth = 0): Promise<Piece[]> {
  const pieces: Promise<Piece[]>[] = [];
  let bytesInHand = 0;
  for (const dropped of files.filter(({ path }) => !isClutter(path))) {
    const damaged = (): Piece[] => [{ source: dropped.path, kind: "damaged", text: "" }];
    pieces.push(piecesInFile(dropped, depth).catch(damaged));
    bytesInHand += dropped.file.size;
    if (bytesInHand < bytesAtOnce) continue;
    await Promise.all(pieces);
    bytesInHand = 0;
  }
  return (await Promise.all(pieces)).flat();
}

export const picked = (files: Iterable<File>): Dropped[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));

async function filesUnder(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Dropped[] = [];
  // A folder is read a hundred entries at a time.
  while (true) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return found;
    for (const inner of entries) found.push(...(await filesUnder(inner)));
  }
}

/** The files of a drop, and those inside its folders. Call it during the event. */
export async function filesDropped({ items }: DataTransfer): Promise<Dropped[]> {
  const found = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const itself = picked(file ? [file] : []);
    // A folder that cannot be read is passed on as it is, and is then listed as damaged.
    return entry?.isDirectory ? filesUnder(entry).catch(() => itself) : itself;
  });
  return (await Promise.all(found)).flat();
}
