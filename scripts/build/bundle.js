import { build } from "vite";
import { sharedConfig } from "../config/vite.js";

// Vite plugin: lists what is in the bundle, looking inside the modules that are bundles themselves.
const listModules = (into) => ({
  name: "list-modules",
  renderChunk(_code, { modules }) {
    for (const id of Object.keys(modules)) {
      into.push(id, ...Object.keys(this.getModuleInfo(id)?.meta.holds ?? {}));
    }
  },
});

// Vite plugin: Lit records its versions on `window`, which belongs to the host page.
const privateLit = {
  name: "private-lit",
  transform: {
    filter: { id: /node_modules\/(lit-html|lit-element|@lit)\// },
    handler: (code) =>
      `const ownGlobals = {};${code.replace(/\b(?:\w+\.)?(\w+Versions|litPropertyMetadata)\b/g, "ownGlobals.$1")}`,
  },
};

// Vite plugin: the `help` after a parameter's `label` is printed by the manual alone.
const withoutManual = {
  name: "without-manual",
  transform: {
    filter: { id: /web\/i18n\/en\/.*\.ts$/ },
    handler: (code) => code.replace(/(\blabel: "[^"]*"),\s*help: "[^"]*"/g, "$1"),
  },
};

/** An entry of web/ and all that it imports, as one script: its `code` and `moduleIds`. */
export async function bundle(entry, format, { quick }) {
  const moduleIds = [];
  const [{ output }] = await build({
    ...sharedConfig,
    plugins: [...sharedConfig.plugins, privateLit, withoutManual, listModules(moduleIds)],
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      target: "es2022",
      // Slower than the default minifier, but 1% smaller.
      minify: !quick && "terser",
      terserOptions: {
        ecma: 2020,
        safari10: false,
        compress: { passes: 2 },
        format: { comments: false, ascii_only: true },
      },
      reportCompressedSize: false,
      // The classic scripts export nothing, so this name never becomes a global.
      lib: { entry, formats: [format], name: "cutoffLab", fileName: "bundle" },
      rolldownOptions: {
        // Zopfli and Terser are slow on purpose.
        checks: { bundlerTimings: false },
        output: { codeSplitting: false, comments: { legal: false } },
      },
    },
  });
  if (output.length > 1) throw new Error(`${entry} needs a second file: ${output[1].fileName}`);
  return { code: output[0].code, moduleIds };
}
