#!/usr/bin/env node
// How small a change tiperf sees, how soon, and how often it cries wolf, beside its peers.
// Usage: tests/bench/verdicts.mjs JDK [PART...], with JDK 21 or later. Needs hyperfine.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fixedDesign, hyperfine, standaloneForks } from "./lib/peers.mjs";
import {
  build,
  home,
  mean,
  repeat,
  report,
  root,
  scratch,
  spin,
  text,
  tiperf,
} from "./lib/tiperf.mjs";

const RUNS = 20;
const FUNCTION = "GetMethodDeclaringClass";
const SIZE = "2000";
const BASE_SPIN = 100;
const SIX = [
  ...["get-method-declaring-class", "get-class-methods", "vthread-start"],
  ...["vthread-start-classload", "continuation-pin", "vthread-jfr-string"],
].flatMap((name) => ["--only", name]);
/** Thresholds that nothing meets, so that every row is measured in every fork. */
const NEVER_DECIDED = ["time", "instructions", "growth", "overhead", "memory"].flatMap((metric) => [
  "--threshold",
  `${metric}=0.002%`,
]);

const jdk = home(process.argv[2]);
const percent = (ratio) => `${((ratio - 1) * 100).toFixed(1)}%`;
const isRegressed = (row) => row.verdict === "regressed";

const comparePlanted = (metric, headSpin, ...options) =>
  tiperf(
    ...["compare", jdk, jdk, "--only", "get-method-declaring-class", "--size", SIZE],
    ...["--metric", metric, "--base-arg", spin(FUNCTION, BASE_SPIN)],
    ...["--head-arg", spin(FUNCTION, headSpin), ...options],
  );

/** The spin that makes head dearer than base by `change`. */
function calibrate(metric, change) {
  let extra = BASE_SPIN / 5;
  for (let step = 0; step < 3; step++) {
    const ratios = repeat(5, () => comparePlanted(metric, BASE_SPIN + extra).comparisons[0].ratio);
    extra = Math.max(1, Math.round((extra * change) / (ratios.sort()[2] - 1)));
  }
  return BASE_SPIN + extra;
}

function findPlanted(what, metric, headSpin) {
  const runs = repeat(RUNS, () => comparePlanted(metric, headSpin));
  const rows = runs.map((run) => run.comparisons[0]);
  const seconds = runs.map((run) => run.wall);
  report(
    `${what} (measured as ${percent(mean(rows.map((row) => row.ratio)))}): tiperf`,
    `found ${rows.filter(isRegressed).length} of ${RUNS}, mean ${mean(seconds).toFixed(2)} s, ` +
      `longest ${Math.max(...seconds).toFixed(2)} s`,
  );
}

function instructions() {
  findPlanted("2% in instructions", "instructions", calibrate("instructions", 0.02));
}

function racePeers(condition, headSpin) {
  findPlanted(`10% in time, ${condition}`, "time", headSpin);
  const fork = standaloneForks(jdk, ["tiperf.MethodQuery", FUNCTION, SIZE]);
  const plants = { base: spin(FUNCTION, BASE_SPIN), head: spin(FUNCTION, headSpin) };
  for (const [name, peer, lengths] of [
    ["fixed design", fixedDesign, [3000, 20000, 60000]],
    ["hyperfine", hyperfine, [100000]],
  ]) {
    for (const rounds of lengths) {
      const { pairs, reached, seconds } = peer((side) => fork(plants[side], rounds));
      const bound = reached ? "" : "over ";
      report(
        `  ${name}, ${rounds} calls an iteration`,
        `${bound}${pairs} pairs, ${bound}${seconds.toFixed(2)} s`,
      );
    }
  }
}

function time() {
  const headSpin = calibrate("time", 0.1);
  racePeers("quiet", headSpin);
  const hogs = repeat(availableParallelism(), () =>
    spawn(process.execPath, [`${root}/tests/bench/lib/hog.mjs`]),
  );
  racePeers("beside the hog", headSpin);
  for (const hog of hogs) hog.kill();
}

function replay() {
  const file = `${scratch}/recording.json`;
  const run = tiperf("compare", jdk, jdk, ...SIX, ...NEVER_DECIDED, "--budget", "150");
  writeFileSync(file, JSON.stringify(run));
  const totals = JSON.parse(text(`${build}/tests/replay`, file, "2000", "1"));
  report(
    "A JDK against itself, replayed",
    `${totals.runs_regressed} of ${totals.replays} regressed`,
  );
}

function live() {
  const runs = repeat(RUNS, () => tiperf("compare", jdk, jdk, ...SIX));
  const alarms = runs.filter((run) => run.comparisons.some(isRegressed)).length;
  const times = runs
    .flatMap((run) => run.comparisons)
    .filter((row) => row.metric === "time" && row.workload !== "vthread-start-classload");
  const same = times.filter((row) => row.verdict === "same").length;
  const seconds = runs.map((run) => run.seconds);
  report("A JDK against itself, live", `${alarms} of ${RUNS} regressed`);
  report("  time rows on one processor that end `same`", `${same} of ${times.length}`);
  report(
    "  seconds",
    `mean ${mean(seconds).toFixed(0)}, longest ${Math.max(...seconds).toFixed(0)}`,
  );
}

function known() {
  const compare = (base, head, ...options) =>
    tiperf("compare", `conda:${base}`, `conda:${head}`, ...options);
  for (const [workload, base, head] of [
    ["get-method-declaring-class", "8.0.472", "8.0.412"],
    ["get-class-methods", "11.0.30", "8.0.472"],
  ]) {
    const [row] = compare(base, head, "--only", workload, "--metric", "growth").comparisons;
    report(
      `Growth of ${workload}`,
      `${row.verdict}: ${row.base.toFixed(2)} to ${row.head.toFixed(2)}`,
    );
  }
  const six = compare("23.0.2", "24.0.2", ...SIX);
  const pin = six.comparisons.find(
    (row) => row.workload === "continuation-pin" && row.unit !== "ns",
  );
  report(
    "continuation-pin on 23.0.2 and 24.0.2",
    `${pin.base.toFixed(1)} and ${pin.head.toFixed(1)}`,
  );
  report("The six workloads on those two, every metric", `${six.seconds.toFixed(0)} s`);
}

function harness() {
  const [cost] = tiperf("run", jdk, "--only", "empty-operation", "--metric", "time").costs;
  report("The harness's own cost", `${cost.value.toFixed(2)} ns an operation`);
}

const parts = { instructions, time, replay, live, known, harness };
for (const part of process.argv.length > 3 ? process.argv.slice(3) : Object.keys(parts))
  parts[part]();
