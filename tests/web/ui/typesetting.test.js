import { expect, test } from "vitest";
import { translations } from "../../../web/i18n/language.ts";

test.each([
  ["Keep it if y = 1, or (z = −2).", "Keep it if y\u00a0=\u00a01, or (z\u00a0=\u00a0−2)."],
  ["The loss = 0.3, and y = a + b × x.", "The loss = 0.3, and y = a + b × x."],
])("only a letter and its value are kept on one line: %s", (typed, typeset) => {
  const text = { plain: typed, made: () => typed };
  const { en, fr } = translations({ "./en/a.ts": { text }, "./fr/a.ts": { text } });
  expect([en.plain, en.made(), fr.plain, fr.made()]).toEqual(Array(4).fill(typeset));
});
