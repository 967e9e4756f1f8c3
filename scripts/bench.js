// npm run bench [-- workloads, shapes, calls, files, page, controls] [--only=pattern] [--cpu] [--no-build]
import { parseArgs } from "node:util";
import { announce, main, run, Stop } from "./run.js";
import { installPackages } from "./setup/packages.js";

await main(async () => {
  const flag = { type: "boolean", default: false };
  const options = { cpu: flag, "no-build": flag, only: { type: "string" } };
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  await installPackages();
  const { measureWorkload, surveyNames, workloadNames } = await import("../tests/bench/compute.js");
  const report = await import("../tests/bench/report.js");
  const usual = [...workloadNames, "page", "controls"];
  const known = [...usual, ...surveyNames];
  const names = positionals.length > 0 ? positionals : usual;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Stop(`"${unknown}" is not one of ${known.join(", ")}.`);

  // Built in another process: a child's peak memory starts from its parent's size.
  const build = 'import("./scripts/build/all.js").then(({ buildAll }) => buildAll())';
  if (!values["no-build"]) await run(process.execPath, ["--eval", build]);
  const results = {};
  for (const name of names.filter((each) => [...workloadNames, ...surveyNames].includes(each))) {
    announce(`Timing ${name}`);
    results[name] = await measureWorkload(name, values);
  }
  report.printMachine();
  const { calls = [], ...workloads } = results;
  report.printWorkloads(Object.values(workloads).flat());
  report.printCalls(calls);
  if (names.includes("page")) {
    const { measurePage } = await import("../tests/bench/page.js");
    report.printPage(await measurePage(values.only));
  }
  if (names.includes("controls")) {
    const { measureControls } = await import("../tests/bench/controls.js");
    report.printControls(await measureControls(values.only));
  }
  const all = Object.values(results).flat();
  if (all.some(({ full }) => full.wrong)) throw new Stop("A result differs from the peer's.");
});
