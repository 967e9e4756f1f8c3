import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { readJson, readText } from "../files.js";
import { Stop } from "../run.js";

export const npmHeading = "## Bundled from npm";

// Licences that ask for no more than their text to travel with the code.
const permissive = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0)$/;

// A package's licence file, or else the notice at the head of its code.
function licenceText(folder, main) {
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return readText(path.join(folder, file)).trim();
  const notice = main && readText(path.join(folder, main)).match(/^\/\*!(.*?)\*\//s)?.[1];
  return notice?.replace(/^ \* /gm, "").trim();
}

function describePackage(folder) {
  const { name, license, main } = readJson(path.join(folder, "package.json"));
  const text = licenceText(folder, main);
  const choices = license?.replace(/[()]/g, "").split(" OR ") ?? [];
  if (!text || !choices.some((choice) => permissive.test(choice))) {
    throw new Stop(`${name} cannot be bundled: it needs a permissive licence, and its text.`);
  }
  return { name, license, text };
}

/** The folders of a package's own dependencies, less those that have no notice to pass on. */
function dependenciesOf(folder) {
  const manifest = path.join(folder, "package.json");
  const places = createRequire(manifest).resolve.paths("any-package");
  return Object.keys(readJson(manifest).dependencies ?? {})
    .filter((name) => !name.startsWith("@types/"))
    .map((name) => places.map((place) => path.join(place, name)).find(existsSync))
    .filter((dependency) => licenceText(dependency));
}

/**
 * The npm packages that the modules of a bundle come from, by name. Their dependencies count too,
 * since a package may hold a copy of one among its own files.
 */
export function packagesOf(moduleIds) {
  const packageFolder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;
  const found = moduleIds.flatMap((id) => id.replaceAll("\\", "/").match(packageFolder)?.[0] ?? []);
  const bundled = [...new Set(found)].map((folder) => path.resolve(folder));
  const folders = new Set([...bundled, ...bundled.flatMap(dependenciesOf)]);
  return [...folders].map(describePackage).sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** A bundle's code, after a comment that minifiers keep with every notice that it owes. */
export function withNotices({ code, moduleIds }) {
  const { version } = readJson("package.json");
  const sections = [
    `Cutoff Lab ${version}`,
    readText("LICENSE").trim(),
    readText("NOTICES.md").split(npmHeading)[0].trim(),
    ...packagesOf(moduleIds).map(({ name, text }) => `## ${name}\n\n${text}`),
  ];
  const notices = sections.join("\n\n").replaceAll("*/", "* /").replace(/[“”]/g, '"');
  return `/*!\n${notices}\n*/\n${code}`;
}
