#!/usr/bin/env node
// Records the noise of real forks, one value for each, and scores change detection on it.
// Usage: tests/bench/detection.mjs JDK, with JDK 21 or later, or the RUN.json files of such forks.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { build, home, repeat, tiperf } from "./lib/tiperf.mjs";

const RUNS = 8;
const WORKLOADS = [
  ...["get-class-signature", "get-class-fields", "get-method-declaring-class", "get-tag"],
  ...["get-stack-trace", "raw-monitor-enter", "event-method-entry", "plain-allocation"],
  ...["vthread-start", "get-thread-info", "app-exceptions", "get-all-threads"],
].flatMap((name) => ["--only", name]);

/** Nothing meets this threshold, so no row is decided early. */
const record = (jdk) =>
  tiperf("compare", jdk, jdk, ...WORKLOADS, "--metric", "time", "--threshold", "time=0.002%");
const middle = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

const operands = process.argv.slice(2);
const runs = operands[0].endsWith(".json")
  ? operands.map((file) => JSON.parse(readFileSync(file, "utf8")))
  : repeat(RUNS, () => record(home(operands[0])));

const series = {};
for (const workload of runs.flatMap((run) => run.workloads))
  for (const fork of workload.forks.filter((fork) => !fork.baseline))
    for (const { size, samples } of fork.measurements ?? []) {
      if (!samples.length) continue;
      const name = `${workload.name} ${size}`;
      series[name] ??= [];
      series[name].push(middle(samples));
    }

execFileSync(`${build}/tests/simulate_history`, {
  input: Object.values(series)
    .map((values) => `${values.join(" ")}\n`)
    .join(""),
  stdio: ["pipe", "inherit", "inherit"],
});
