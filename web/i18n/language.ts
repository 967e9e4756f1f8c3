/** Each has a folder of that name here, which holds every word of the product. */
export const languages = ["en", "fr"] as const;

export type Language = (typeof languages)[number];

/** One catalogue per language, all of one shape. */
export type Translations<Catalogue> = Record<Language, Catalogue>;

/** The language that a tag such as `fr-SN` names, if we speak it. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return languages.find((language) => language === primary);
}

type Typeset = (text: string) => string;

/** Sorts the result of an `import.meta.glob` over the languages' folders by language. */
export function byLanguage<Content>(files: Record<string, Content>): Translations<Content> {
  const paths = Object.keys(files);
  const entries = languages.map((language) => {
    const path = paths.find((each) => each.includes(`/${language}/`));
    if (!path) throw new Error(`web/i18n/${language} lacks its copy of ${paths[0]}`);
    return [language, files[path]];
  });
  return Object.fromEntries(entries);
}

/** Each language's rules of spacing, which its texts are typed without. */
export const typesetters = byLanguage(
  import.meta.glob<Typeset>("./*/format.ts", { eager: true, import: "typeset" }),
);

/** No line ends in the middle of "y = 1". */
export const withWholeEquations = (text: string) =>
  text.replace(/\b([a-z]) = (?=[−\d])/gi, "$1\u00a0=\u00a0");

function typesetAll<Entry>(entry: Entry, typeset: Typeset): Entry {
  const inner = (value: unknown) => typesetAll(value, typeset);
  if (typeof entry === "string") return withWholeEquations(typeset(entry)) as Entry;
  if (typeof entry === "function") {
    return ((...values: unknown[]) => inner(entry(...values))) as Entry;
  }
  if (Array.isArray(entry)) return entry.map(inner) as Entry;
  if (typeof entry !== "object" || entry === null) return entry;
  return Object.fromEntries(
    Object.entries(entry).map(([key, value]) => [key, inner(value)]),
  ) as Entry;
}

/** One catalogue in every language, from the modules that export it as `text`. */
export function translations<Catalogue>(
  modules: Record<string, { text: Catalogue }>,
): Translations<Catalogue> {
  const found = byLanguage(modules);
  return inEachLanguage((language) => typesetAll(found[language].text, typesetters[language]));
}

/** Each is made when it is first read, since a visit needs few catalogues and one language. */
export function inEachLanguage<Content>(
  make: (language: Language) => Content,
): Translations<Content> {
  const made: Partial<Translations<Content>> = {};
  const getters = languages.map((language) => [
    language,
    { enumerable: true, get: () => (made[language] ??= make(language)) },
  ]);
  return Object.defineProperties({}, Object.fromEntries(getters)) as Translations<Content>;
}

/** An English catalogue's shape, less each parameter's `help`, which only the manual prints. */
export type Translated<Entry> = Entry extends { label: string; help: string }
  ? Omit<Entry, "help">
  : Entry extends Record<string, unknown>
    ? { [Key in keyof Entry]: Translated<Entry[Key]> }
    : Entry;
