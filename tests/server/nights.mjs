// Plays 60 nights to the server, and prints what happened to alerts on which night.
// Usage: nights.mjs SEED PSQL-ARGUMENT...
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

let seed = Number(process.argv[2]);
function uniform() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

const MISSED = 38;
const SPIKE = 15;
const costs = {
  step: (night) => (night >= 10 && night < 45 ? 130 : 100),
  creep: (night) => 100 * 1.01 ** Math.min(Math.max(night - 19, 0), 15),
  spike: () => 100,
  steady: () => 100,
};
const machine = (night) => (night >= 30 ? 1.25 : 1);

function subject(night) {
  const name = `night-${night}`;
  const revision = { name, commit: name, depth: 1 + 3 * night };
  return { name, source: name, build: name, revision };
}

// On the night of the spike something else ran: it tripled both sides, and fooled the anchor's run.
function sample(name, night, tonight, purpose) {
  const spike = name === "spike" && tonight === SPIKE;
  const disturbance = spike ? (purpose === "anchor" && night === tonight ? 4.2 : 3) : 1;
  return costs[name](night) * machine(tonight) * disturbance * Math.exp(0.008 * normal());
}

function document(labels, purpose, base, tonight) {
  const workloads = Object.keys(costs).map((name) => ({
    name,
    definition: "first",
    rows: [{ metric: "time", threshold: 1.05, stopped: "decided" }],
    forks: Array.from({ length: 16 }, (_, index) => ({
      subject: index % 2,
      block: index >> 1,
      outcome: "ok",
      measurements: [
        { metric: "time", samples: [sample(name, index % 2 ? tonight : base, tonight, purpose)] },
      ],
    })),
  }));
  return {
    ...labels,
    format: 1,
    id: randomUUID(),
    started: new Date().toISOString(),
    purpose,
    host: { name: "host", kernel: "6.1" },
    paired: true,
    false_alarm_rate: 0.01,
    family: workloads.length,
    subjects: [
      { ...subject(base), anchor: base === 0 && labels.project === "anchored" },
      subject(tonight),
    ],
    workloads,
  };
}

async function call(path, project, body) {
  const reply = await fetch(`${process.env.TIPERF_SERVER}/api/v1/${path}?project=${project}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${process.env.TIPERF_TOKEN}` },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

async function play(project, night) {
  const labels = { project, branch: "main", machine: "box", configuration: "default" };
  if (night === MISSED) return;
  const last = night - 1 === MISSED ? night - 2 : night - 1;
  await call("runs", project, document(labels, "track", last, night));
  if (project === "anchored" && last > 0)
    await call("runs", project, document(labels, "anchor", 0, night));
  await call("check-ins", project, labels);
  while ((await call("status", project)).scans) await sleep(2);
}

// The server looks at the clock every second.
async function passHours(hours, night) {
  const sql = `UPDATE check_ins SET due = due - interval '${hours} hours'`;
  execFileSync("psql", [...process.argv.slice(3), "-c", sql]);
  if (night === MISSED) await sleep(1500);
}

const story = { anchored: [], plain: [] };
const states = new Map();
for (let night = 1; night <= 60; night++) {
  for (const project of Object.keys(story)) await play(project, night);
  await passHours(24, night);
  for (const project of Object.keys(story))
    for (const { id, kind, state, changes } of (await call("alerts", project)).alerts) {
      const workloads = changes.map((change) => change.workload);
      if (states.get(id) !== state) story[project].push({ night, kind, state, workloads });
      states.set(id, state);
    }
}
console.log(JSON.stringify(story));
