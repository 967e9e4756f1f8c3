import { readText } from "../files.js";
import { bundle } from "./bundle.js";
import { withNotices } from "./notices.js";

const scriptTag = /<script\b[^>]*\bsrc="[^"]*main\.ts"[^>]*><\/script>/;

// These three sequences change how HTML reads a script. In JavaScript they occur only within
// strings, patterns and comments, where \x3C means the same.
const inlineSafe = (script) => script.replace(/<(?=\/?script|!--)/gi, "\\x3C");

// One character past Latin-1 makes a browser keep every copy of the script at two bytes a
// character. Terser escapes them all, but for those in tagged templates.
const escapeWide = (code) =>
  code.replace(
    /[\u0100-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** The single file's text, its script, and the modules in it. */
export async function singleFile({ quick }) {
  const site = await bundle("web/site/main.ts", "iife", { quick });
  const code = quick ? site.code : escapeWide(site.code);
  const script = inlineSafe(withNotices({ ...site, code }));
  const text = readText("web/site/index.html").replace(
    scriptTag,
    () => `<script>${script}</script>`,
  );
  return { text, script, moduleIds: site.moduleIds };
}
