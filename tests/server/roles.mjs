// Tries every route with every role and with none, on a private project and on a public one, and
// prints what was let in or kept out against the table. TOKENS holds a token for each column.
const ANYONE = "none other read post work triage admin";
// On a public project, anyone.
const READERS = "read admin";

const table = {
  "GET /": ANYONE,
  "GET /trend": ANYONE,
  "GET /compare": ANYONE,
  "GET /alerts": ANYONE,
  "GET /alert": ANYONE,
  "GET /matrix": ANYONE,
  "GET /runners": ANYONE,
  "GET /app.js": ANYONE,
  "GET /flame.js": ANYONE,
  "GET /app.css": ANYONE,
  "GET /icon.svg": ANYONE,
  "GET /healthz": ANYONE,
  "GET /metrics": ANYONE,
  "GET openapi.json": ANYONE,
  "GET workloads": ANYONE,
  "GET projects": ANYONE,
  "GET session": ANYONE,
  "DELETE session": ANYONE,
  "POST session": "other read admin",
  "GET runs": READERS,
  "GET runs/{id}": READERS,
  "GET runs/{id}/comparison": READERS,
  "GET series": READERS,
  "GET series/{id}": READERS,
  "GET series/{id}/context": READERS,
  "GET series/{id}/history": READERS,
  "GET alerts": READERS,
  "GET alerts/{id}": READERS,
  "GET alerts/{id}/evidence": READERS,
  "GET overview": READERS,
  "GET matrix": READERS,
  "GET feed": READERS,
  "GET badge.svg": READERS,
  "GET status": READERS,
  "GET jobs": READERS,
  "GET pulls": READERS,
  "GET crashes": "admin read",
  "GET revisions": "read post admin",
  "POST runs": "post admin",
  "POST points": "post admin",
  "POST check-ins": "post admin",
  "POST alerts/{id}": "triage admin",
  "POST jobs/claim": "work admin",
  "POST jobs/{id}/heartbeat": "work admin",
  "POST jobs/{id}/result": "work admin",
  "POST /hooks/github": "",
};

const tokens = JSON.parse(process.env.TOKENS);
const run = JSON.parse(process.env.RUN);
const [project, access] = process.argv.slice(2);
const offer = { project, branch: "main", machine: "box", configuration: "default", kinds: [] };
const bodies = { runs: run, "jobs/claim": { runner: "tests", offers: [offer] } };
const absolute = (path) => (path.startsWith("/") ? path : `/api/v1/${path}`);

const result = { routes: [], wrong: [], leaks: [] };
for (const [route, allowed] of Object.entries(table)) {
  const [method, path] = route.split(" ");
  const address = absolute(path).replace("runs/{id}", `runs/${run.id}`).replace("{id}", "1");
  const expected = (allowed === READERS && access === "public" ? ANYONE : allowed).split(" ");
  result.routes.push(`${method} ${absolute(path)}`);
  for (const role of ANYONE.split(" ")) {
    const reply = await fetch(`${process.env.TIPERF_SERVER}${address}?project=${project}`, {
      method,
      headers: tokens[role] ? { Authorization: `Bearer ${tokens[role]}` } : {},
      body: method === "POST" ? JSON.stringify(bodies[path] ?? {}) : undefined,
    });
    const text = await reply.text();
    const admitted = reply.status !== 401 && reply.status !== 403;
    if (admitted !== expected.includes(role) || reply.status >= 500)
      result.wrong.push(`${route} as ${role}: ${reply.status}`);
    // A poster learns of its own run's alerts.
    const entitled =
      ["read", "admin"].includes(role) ||
      (admitted && allowed !== ANYONE && allowed !== READERS && role !== "other");
    // A token may know the name of its own project.
    const unlisted = ["none", "other"].includes(role) ? /hidden-/ : /hidden-(?!project)/;
    const hidden = access === "public" ? /hidden-argument/ : unlisted;
    if (!entitled && admitted && hidden.test(text)) result.leaks.push(`${route} as ${role}`);
    if (role === "read" && /hidden-argument/.test(text)) result.seen = true;
  }
}
console.log(JSON.stringify(result));
