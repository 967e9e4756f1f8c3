import { Visitor } from "vite";

// Vite plugins that leave out code which a bundler cannot tell is never used.

// The time and radial scales read other objects in their static fields, which counts as an effect.
const unusedScales = {
  name: "unused-scales",
  transform: {
    filter: { id: /node_modules\/chart\.js\/dist\/chart\.js$/ },
    handler: (code) =>
      code.replace(/^class (\w+Scale) .*?^\}/gms, "const $1 = /* @__PURE__ */ (() => $&)();"),
  },
};

// Chart.js parses colours only to animate them or to shade a hovered element, and we do neither.
const colourParser = {
  name: "colour-parser",
  enforce: "pre",
  resolveId: { filter: { id: /^@kurkle\/color$/ }, handler: () => "\0no-colours" },
  load: { filter: { id: /no-colours$/ }, handler: () => "export class Color {}" },
};

// A parameter's `help`, beside its `label`, is read only to write the attribute reference.
const parameterHelp = {
  name: "parameter-help",
  transform: {
    filter: { id: /\/web\/(widgets|i18n)\/.*\.ts$/, code: "help:" },
    handler(code) {
      const unused = [];
      new Visitor({
        ObjectExpression({ properties }) {
          const named = (name) => properties.find(({ key }) => key?.name === name);
          if (named("label") && named("help")) unused.push(named("help"));
        },
      }).visit(this.parse(code, { lang: "ts" }));
      const cut = (text, { start, end }) =>
        text.slice(0, start) + text.slice(end).replace(/^,/, "");
      return unused.toSorted((a, b) => b.start - a.start).reduce(cut, code);
    },
  },
};

export const trimming = [unusedScales, colourParser, parameterHelp];
