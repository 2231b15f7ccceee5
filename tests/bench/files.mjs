#!/usr/bin/env node
// False alarms, power and speed of `tiperf compare` on result files. About three minutes.
// Usage: tests/bench/files.mjs [SEED]
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { build, repeat, report, scratch, text, timed } from "./lib/tiperf.mjs";

const SEED = process.argv[2] ?? "2";
const NOISES = ["normal", "uneven", "heavy", "some-modes", "modes"];
const TARGET_FALSE_ALARMS = 0.01;
const TARGET_SECONDS = 1;

const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

function simulate(...words) {
  return JSON.parse(text(`${build}/tests/simulate_files`, ...words.map(String), SEED));
}

function falseAlarms(noise, benchmarks, forks, pairs) {
  const { alarmed } = simulate(noise, benchmarks, forks, 0, 0, 0, pairs);
  report(`${noise}, ${benchmarks} x ${forks} forks, none moved: alarms`, percent(alarmed, pairs));
  return alarmed / pairs;
}

function power(noise, forks, moved, least, most, pairs) {
  const counts = simulate(noise, 500, forks, moved, least, most, pairs);
  report(
    `${noise}, 500 x ${forks} forks, ${moved} moved ${least}-${most}%: found`,
    `${percent(counts.found, moved * pairs)}, and ${counts.false / pairs} false rows a pair`,
  );
}

/** A file with all of JMH's keys and its layout, for 5 forks of 5 iterations. */
function writeFile(name, benchmarks) {
  const score = () => 100 + Math.random();
  const levels = "0.0 50.0 90.0 95.0 99.0 99.9 99.99 99.999 99.9999 100.0".split(" ");
  const stage = (which) => ({
    [`${which}Iterations`]: 5,
    [`${which}Time`]: "1 s",
    [`${which}BatchSize`]: 1,
  });
  const results = repeat(benchmarks, (_, index) => ({
    jmhVersion: "1.37",
    benchmark: `org.example.Suite.method${index % 500}`,
    ...{ mode: "avgt", threads: 1, forks: 5, jvm: "/opt/jdk/bin/java", jvmArgs: [] },
    ...{ jdkVersion: "21.0.2", vmName: "OpenJDK 64-Bit Server VM", vmVersion: "21.0.2+13" },
    ...stage("warmup"),
    ...stage("measurement"),
    params: { size: String(index) },
    primaryMetric: {
      ...{ score: score(), scoreError: score(), scoreConfidence: repeat(2, score) },
      scorePercentiles: Object.fromEntries(levels.map((level) => [level, score()])),
      scoreUnit: "ns/op",
      rawData: repeat(5, () => repeat(5, score)),
    },
    secondaryMetrics: {},
  }));
  writeFileSync(`${scratch}/${name}`, JSON.stringify(results, null, 4));
  return `${scratch}/${name}`;
}

function seconds(benchmarks) {
  const words = ["compare", writeFile("a.json", benchmarks), writeFile("b.json", benchmarks)];
  const runs = repeat(5, () =>
    timed(() => spawnSync(`${build}/bin/tiperf`, words, { stdio: "ignore" })),
  );
  if (runs.some(({ result }) => result.status !== 0)) throw new Error("compare failed");
  const best = Math.min(...runs.map((run) => run.seconds));
  report(`${benchmarks} benchmarks, the best of 5 runs`, `${best.toFixed(2)} s`);
  return best;
}

let met = seconds(5000) < TARGET_SECONDS;
for (const noise of NOISES) {
  met = falseAlarms(noise, 500, 5, 2000) <= TARGET_FALSE_ALARMS && met;
  power(noise, 5, 100, 10, 30, 20);
  power(noise, 5, 250, 10, 30, 20);
  power(noise, 5, 1, 20, 20, 200);
  power(noise, 5, 1, 100, 100, 200);
  for (const forks of [3, 2]) {
    falseAlarms(noise, 500, forks, 500);
    power(noise, forks, 100, 10, 30, 20);
  }
  for (const forks of [5, 3, 2]) falseAlarms(noise, 10, forks, 5000);
}
process.exitCode = met ? 0 : 1;
