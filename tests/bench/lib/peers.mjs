// The usual ways to compare two JVMs, each given the fewest forks that find the change.
import { readFileSync } from "node:fs";
import { build, mean, repeat, root, scratch, text, timed } from "./tiperf.mjs";

const FALSE_ALARM_RATE = 0.01;
const HIT_RATE = 0.95;
const PAIRS = 100;
const HYPERFINE_RUNS = 10;

/** The chance that Mann and Whitney's U is at most u, by u, for two samples of n. */
function cumulativeU(n) {
  const ways = new Array(n * n + 1).fill(0);
  ways[0] = 1;
  for (let i = 1; i <= n; i++) {
    for (let u = n * n; u >= n + i; u--) ways[u] -= ways[u - n - i];
    for (let u = i; u <= n * n; u++) ways[u] += ways[u - i];
  }
  const total = ways.reduce((sum, count) => sum + count);
  let below = 0;
  return ways.map((count) => {
    below += count;
    return below / total;
  });
}

/** Tries each count of pairs on every stretch of the recording. */
function fewestPairs(pairs) {
  for (let n = 3; n <= pairs.length / 2; n++) {
    const chance = cumulativeU(n);
    const hits = repeat(pairs.length - n + 1, (_, start) => {
      const stretch = pairs.slice(start, start + n);
      const u = stretch.flatMap((a) => stretch.filter((b) => b.head <= a.base)).length;
      return Number(chance[u] <= FALSE_ALARM_RATE);
    });
    if (mean(hits) >= HIT_RATE) return { pairs: n, reached: true };
  }
  return { pairs: pairs.length / 2, reached: false };
}

function summarise(pairs) {
  const fewest = fewestPairs(pairs);
  return { ...fewest, seconds: fewest.pairs * mean(pairs.map((pair) => pair.seconds)) };
}

/** `command(side)` is the command line of one fork of "base" or "head". */
export function fixedDesign(command) {
  const fork = (side) => Number(text(...command(side)));
  return summarise(
    repeat(PAIRS, () => {
      const { result, seconds } = timed(() => ({ base: fork("base"), head: fork("head") }));
      return { ...result, seconds };
    }),
  );
}

export function hyperfine(command) {
  const file = `${scratch}/hyperfine.json`;
  const lines = ["base", "head"].map((side) => command(side).join(" "));
  const batches = repeat(PAIRS / HYPERFINE_RUNS, () => {
    text("hyperfine", "-N", "--runs", String(HYPERFINE_RUNS), "--export-json", file, ...lines);
    const [base, head] = JSON.parse(readFileSync(file)).results.map((result) => result.times);
    return base.map((time, i) => ({ base: time, head: head[i], seconds: time + head[i] }));
  });
  return summarise(batches.flat());
}

/** Returns a function that makes the command line of a fork that runs on its own. */
export function standaloneForks(jdk, workload) {
  const lib = `${build}/lib/tiperf`;
  text("javac", "-cp", `${lib}/classes`, "-d", scratch, `${root}/tests/bench/lib/Once.java`);
  return (argument, rounds) => [
    `${jdk}/bin/java`,
    ...["-XX:+UseSerialGC", "-XX:-UsePerfData", argument],
    ...[`-agentpath:${lib}/libtiperf-agent.so=jvmti`, "-cp", `${lib}/classes:${scratch}`],
    ...["tiperf.Once", ...workload, String(rounds)],
  ];
}
