// large.mjs KIND COUNT FILE: writes an input that is as costly as its size allows.
import { randomUUID } from "node:crypto";
import fs from "node:fs";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const list = (count, item) => `[${`${item},`.repeat(count - 1)}${item}]`;
const row = (size, metric = "time") => ({ size, metric, threshold: 1.05, stopped: "decided" });
const rows = (count) => times(count, (i) => row(i + 1));

function fork(number, sizes, samples) {
  const subject = number % 2;
  const cost = (i) => Number((100 * (1 + subject) + Math.sin(number + i * i)).toPrecision(7));
  const measurements = times(sizes, (i) => ({
    size: i + 1,
    metric: "time",
    samples: times(samples, cost),
  }));
  return { subject, block: number >> 1, outcome: "ok", measurements };
}

function run(count, workload) {
  const subject = (name) => ({ name, source: name, build: name, revision: { name } });
  const labels = {
    project: "large",
    branch: randomUUID(),
    machine: "box",
    configuration: "default",
  };
  return JSON.stringify({
    format: 1,
    id: randomUUID(),
    started: "2026-01-02T03:04:05Z",
    ...labels,
    host: { name: "host", kernel: "6.1" },
    paired: true,
    false_alarm_rate: 0.01,
    family: 1,
    subjects: ["base", "head"].map(subject),
    workloads: times(count, (i) => ({
      name: `w${i}`,
      definition: "first",
      rows: rows(1),
      forks: [],
      ...workload(i),
    })),
  });
}

const failed = (reason) => [{ ...fork(1, 0, 0), outcome: "failed", reason }];
const stacks = (frames) => ({ samples: 900, stacks: [{ frames, cost: 100 }] });
const benchmark = (name, data) =>
  `{"benchmark":"b${name}","mode":"avgt","threads":1,"primaryMetric":{"scoreUnit":"ms/op","rawData":${data}}}`;

const kinds = {
  numbers: (count) => `{"a":${list(count, "0")}}`,
  objects: (count) => `{"a":${list(count, "{}")}}`,
  strings: (count) => `{"a":${list(count, '""')}}`,
  keys: (count) => `{${times(count, (i) => `"${i.toString(36)}":0`)}}`,
  nesting: (count) => `{"a":${"[".repeat(count - 1)}${"]".repeat(count - 1)}}`,
  // With 150 workloads, this has the size and the density of the whole suite's run.
  suite: (count) => run(count, () => ({ rows: rows(3), forks: times(16, (i) => fork(i, 3, 18)) })),
  workloads: (count) => run(count, () => ({})),
  rows: (count) =>
    run(count / 100, () => ({ rows: rows(100), forks: [fork(3998, 1, 1), fork(3999, 1, 1)] })),
  forks: (count) =>
    run(1, () => ({
      rows: [...rows(99), row(0, "growth")],
      forks: times(count, (i) => fork(i, 99, 1)),
    })),
  growth: (count) => run(1, () => ({ rows: times(count, (i) => row(i, "growth")) })),
  reasons: (bytes) => run(1, () => ({ rows: rows(100), forks: failed("x".repeat(bytes)) })),
  secrets: (count) => run(count, () => ({ forks: failed("--key key=' a://b ".repeat(50000)) })),
  stacks: (bytes) =>
    run(1, () => ({
      rows: rows(100),
      profile: { base: stacks("a"), head: stacks(`${"x".repeat(bytes)};b`) },
    })),
  "jmh-values": (count) => `[${benchmark(0, `[${list(count, "1")}]`)}]`,
  "jmh-forks": (count) => `[${times(count / 2000, (i) => benchmark(i, list(2000, "[1]")))}]`,
  "jmh-benchmarks": (count) => `[${times(count, (i) => benchmark(i, "[[1],[2]]"))}]`,
  "csv-series": (count) =>
    `series,revision,value\n${times(count, (i) => `${i},${i},1`).join("\n")}`,
  "csv-columns": (count) =>
    `series,revision,value,${times(count - 3, (i) => `c${i}`)}\n${"a,1,1\n".repeat(100000)}`,
  "csv-row": (bytes) => `series,revision,value,note\na,1,1,${"x".repeat(bytes - 6)}`,
  manifest: (count) =>
    `[*]\nclass=tiperf.NativeOperation\n${times(count, (i) => `[w${i}]`).join("\n")}`,
  "manifest-value": (bytes) =>
    `[w]\nclass=tiperf.NativeOperation\ndescription=${"x".repeat(bytes)}`,
};

fs.writeFileSync(process.argv[4], kinds[process.argv[2]](Number(process.argv[3])));
