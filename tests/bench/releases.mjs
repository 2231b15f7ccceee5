#!/usr/bin/env node
// Prints, in Markdown, the large changes from each JDK to the next, and the function behind each.
// Usage: tests/bench/releases.mjs JDK JDK...
import { tiperf } from "./lib/tiperf.mjs";

const SCREENED_RATIO = 2;
const MOST_SLOWER = 6;
const MOST_FASTER = 3;

const jdks = process.argv.slice(2);
const isLarge = (ratio) => Math.max(ratio, 1 / ratio) >= SCREENED_RATIO;

function duration(nanos) {
  const step = Math.max(0, Math.min(2, Math.floor(Math.log10(nanos) / 3)));
  return `${Number((nanos / 1000 ** step).toPrecision(2))} ${["ns", "us", "ms"][step]}`;
}

/** For each workload the size that moved most, from the worst ratio to the best. */
function screen(before, after) {
  const moved = new Map();
  for (const row of after) {
    const old = before.find((cost) => cost.workload === row.workload && cost.size === row.size);
    const ratio = row.value / old?.value;
    const known = moved.get(row.workload)?.ratio ?? 1;
    if (row.value && old?.value && Math.abs(Math.log(ratio)) > Math.abs(Math.log(known)))
      moved.set(row.workload, { ...row, ratio });
  }
  return [...moved.values()].filter((row) => isLarge(row.ratio)).sort((a, b) => b.ratio - a.ratio);
}

function confirm(base, head, { workload, size, axis }) {
  const options = ["--only", workload, "--metric", "time", "--explain"];
  if (size) options.push("--size", String(size));
  const [row] = tiperf("compare", base, head, ...options).comparisons;
  const factor = Number(Math.max(row.ratio, 1 / row.ratio).toPrecision(2));
  const change = { regressed: `**${factor}x slower**`, improved: `${factor}x faster` }[row.verdict];
  const culprit = row.culprits?.[0]?.function;
  const cells = [`\`${workload}\``, size ? `${size} ${axis}` : ""];
  cells.push(duration(row.base), duration(row.head), change ?? row.verdict);
  console.log(`| ${cells.join(" | ")} | ${culprit ? `\`${culprit}\`` : ""} |`);
}

const costs = jdks.map((jdk) => tiperf("run", jdk, "--metric", "time", "--forks", "2").costs);
for (const [i, jdk] of jdks.entries()) {
  const count = (outcome) => costs[i].filter((cost) => cost.outcome === outcome).length;
  const failed = costs[i].length - count("ok") - count("unsupported");
  console.log(
    `${jdk}: ${count("ok")} measured, ${count("unsupported")} unsupported, ${failed} failed`,
  );
}
for (let i = 1; i < jdks.length; i++) {
  const moved = screen(costs[i - 1], costs[i]);
  const slower = moved.filter((row) => row.ratio > 1);
  const faster = moved.filter((row) => row.ratio < 1).reverse();
  console.log(`\n## ${jdks[i - 1]} to ${jdks[i]}\n`);
  console.log(
    `Screened as twice as slow or worse: ${slower.length}. Twice as fast or better: ${faster.length}.\n`,
  );
  console.log("| Workload | Size | Before | After | Change | Function that moved most |");
  console.log("|---|---|--:|--:|---|---|");
  for (const row of [...slower.slice(0, MOST_SLOWER), ...faster.slice(0, MOST_FASTER)])
    confirm(jdks[i - 1], jdks[i], row);
}
