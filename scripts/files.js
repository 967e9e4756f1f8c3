import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root, run, Stop } from "./run.js";

export const readText = (file) => readFileSync(path.resolve(root, file), "utf8");
export const readJson = (file) => JSON.parse(readText(file));

export function writeText(file, text) {
  const full = path.resolve(root, file);
  mkdirSync(path.dirname(full), { recursive: true });
  writeFileSync(full, text);
}

/** A path as the repository spells it: from its root, with forward slashes. */
const fromRoot = (file) => path.relative(root, file).replaceAll("\\", "/");

/** Every file at or under the given paths of the repository. */
export function filesUnder(...paths) {
  return paths.flatMap((entry) => {
    const full = path.resolve(root, entry);
    const found = statSync(full, { throwIfNoEntry: false });
    if (!found) throw new Stop(`There is no ${entry}.`);
    if (found.isFile()) return [fromRoot(full)];
    return filesUnder(...readdirSync(full).map((name) => path.join(full, name)));
  });
}

/** The files that differ from the main branch, new ones included. */
export async function changedFiles() {
  const git = (...args) => run("git", args, { capture: true });
  const changed = await git("diff", "-z", "--name-only", "--diff-filter=d", "--merge-base", "main");
  const added = await git("ls-files", "-z", "--others", "--exclude-standard");
  return `${changed}${added}`.split("\0").filter(Boolean);
}
