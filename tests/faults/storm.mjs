// storm.mjs FOLDER FAULTS SEED <DOCUMENT: strikes while runners post, and checks after each fault
// that no run is lost. The seed chooses the order of the faults and their moments within a post.
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { execute, Runner, Server, WORKLOADS, withFullDisk } from "./parts.mjs";
import { Wire } from "./proxy.mjs";

const [folder, count, seed] = process.argv.slice(2);
const template = JSON.parse(fs.readFileSync(0, "utf8"));
const problems = [];
const wire = new Wire();
const server = new Server(`${folder}/database`, wire, problems);
const runners = [];

let state = Number(seed);
function random(below) {
  state = (state * 48271) % 2147483647;
  return state % below;
}

async function until(what, test) {
  for (const end = Date.now() + 60000; !(await test()); await sleep(10))
    if (Date.now() > end || problems.length) throw new Error(`gave up waiting until ${what}`);
}

async function untilMore(what, measure) {
  const before = measure();
  await until(what, () => measure() > before);
}

async function duringPost(strike) {
  const delay = random(15);
  await once(wire, "post", { signal: AbortSignal.timeout(60000) });
  await sleep(delay);
  await strike();
}

async function killBackend() {
  const choice = random(1000);
  const query =
    "SELECT pid FROM pg_stat_activity WHERE application_name = 'tiperf-server' ORDER BY query_start DESC LIMIT 3";
  const backends = await server.rows(query);
  await duringPost(() => process.kill(backends[choice % backends.length].pid, "SIGKILL"));
}

const killPostmaster = () => duringPost(() => process.kill(server.postmaster(), "SIGKILL"));
const postsFail = () => untilMore("a post fails", () => wire.replies[503] ?? 0);
const runsArrive = () => untilMore("a run is stored", () => wire.acknowledged.size);

async function cut(place) {
  wire.cut = place;
  await until("a connection is cut", () => !wire.cut);
}

const faults = {
  "kill the server": () => duringPost(() => server.kill()),
  "kill the postmaster": killPostmaster,
  "kill a backend": killBackend,
  "fill the database's disk": () => withFullDisk(server.data, postsFail),
  "kill the postmaster on a full disk": () =>
    withFullDisk(server.data, async () => {
      await killPostmaster();
      await sleep(500);
    }),
  "fill the spools' disk": () => {
    for (const runner of runners) runner.stock(6);
    return withFullDisk(`${folder}/spools`, runsArrive);
  },
  "cut a request": () => cut("request"),
  "cut before a reply": () => cut("before"),
  "cut during a reply": () => cut("during"),
  "cut after a reply": () => cut("after"),
};

const STORED = `
  SELECT uuid AS id, coalesce(points, 0) AS points,
         (SELECT count(*) FROM documents JOIN verdicts USING (run_id) WHERE run_id = r.id) AS records,
         (SELECT count(*) FROM run_alerts WHERE run_id = r.id) AS alerts
  FROM runs r LEFT JOIN (SELECT run_id AS id, count(*) AS points FROM points GROUP BY 1) p USING (id)`;

/** Whatever left a spool, or got a receipt, before the query began must be in its result. */
async function audit() {
  const made = new Map(runners.flatMap((runner) => [...runner.made]));
  const waiting = new Set(runners.flatMap((runner) => runner.waiting()));
  const acknowledged = new Set(wire.acknowledged);
  let rows;
  await until("PostgreSQL answers", async () => {
    rows = await server.rows(STORED).catch(() => null);
    return rows;
  });
  const stored = new Map(rows.map((row) => [row.id, row]));
  if (stored.size !== rows.length) problems.push("a run is stored twice");
  for (const [id, regressed] of made) {
    const row = stored.get(id);
    if (!acknowledged.has(id) && !waiting.has(id))
      problems.push(`run ${id} left its spool without a receipt`);
    if (acknowledged.has(id) && !row) problems.push(`run ${id} got a receipt, and is not stored`);
    if (
      row &&
      (row.points !== 2 * WORKLOADS || row.records !== 1 || row.alerts !== Number(regressed))
    )
      problems.push(`a run is not whole: ${JSON.stringify(row)}`);
  }
  return {
    made: made.size,
    stored: rows.length,
    regressions: [...made.values()].filter(Boolean).length,
  };
}

async function auditAlerts(regressions) {
  await until("all histories are searched", async () => !(await server.rows("TABLE scans")).length);
  const alerts = await server.rows(`
    SELECT (SELECT count(*) FROM events WHERE alert_id = a.id AND what = 'opened') AS openings
    FROM alerts a WHERE cause = 'step'`);
  if (alerts.length !== regressions || alerts.some((alert) => alert.openings !== 1))
    problems.push(
      `${regressions} regressions have ${alerts.length} alerts, or not one notice each`,
    );
}

/** Deals from a shuffled pack, so that each kind comes equally often. */
async function strike(struck) {
  for (let i = 0, pack = []; i < Number(count) && !problems.length; i++) {
    if (!pack.length) pack = Object.keys(faults);
    const [name] = pack.splice(random(pack.length), 1);
    await faults[name]();
    struck[name] = (struck[name] ?? 0) + 1;
    await audit();
    await runsArrive();
  }
}

const result = { faults: {}, problems };
await server.start();
const token = await execute("tiperf-server", ["token", "create", "storm", "--data", server.data]);
const environment = { TIPERF_SERVER: await wire.listen(), TIPERF_TOKEN: token.stdout.trim() };
for (const [name, project] of Object.entries({ one: "shared", two: "shared", three: "alone" }))
  runners.push(new Runner(folder, name, project, template, environment));
const working = Promise.all(runners.map((runner) => runner.work(problems)));
const stopFeeding = () => {
  for (const runner of runners) runner.feeding = false;
};
try {
  await runsArrive();
  await strike(result.faults);
  stopFeeding();
  await until("the spools are empty", () => runners.every((runner) => !runner.waiting().length));
  Object.assign(result, await audit());
  await auditAlerts(result.regressions);
} catch (error) {
  problems.push(error.message);
}
stopFeeding();
await working;
await server.stop();
result.replies = wire.replies;
console.log(JSON.stringify(result, null, 1));
process.exit(problems.length ? 1 : 0);
