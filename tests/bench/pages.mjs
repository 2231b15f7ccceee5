#!/usr/bin/env node
// How soon the overview and a trend are drawn, with 1,000 series of 2,000 points each. About a minute.
// Usage: tests/bench/pages.mjs
import { spawn } from "node:child_process";
import { once } from "node:events";

import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { SETTLED, withPage } from "../web/browser.js";
import { build, report, scratch, text } from "./lib/tiperf.mjs";

const [SERIES, POINTS, VISITS] = [1000, 2000, 11];
const [TARGET_MS, TARGET_BYTES] = [300, 100_000];
const program = `${build}/bin/tiperf-server`;
const data = ["--data", `${scratch}/db`];

async function fill(get) {
  const { workloads } = await get("workloads");
  const values = { series: SERIES, points: POINTS, workloads: JSON.stringify(workloads) };
  const variables = Object.entries(values).map(([name, value]) => `--set=${name}=${value}`);
  const script = fileURLToPath(new URL("pages.sql", import.meta.url));
  const words = ["-Xq", "-h", `${scratch}/db/postgres`, "-U", "tiperf", "-f", script, ...variables];
  const [status] = await once(
    spawn("psql", [...words, "postgres"], { stdio: ["ignore", "ignore", "inherit"] }),
    "exit",
  );
  if (status) throw new Error("the database could not be filled");
  while ((await get("status?project=jdk")).scans) await setTimeout(500);
}

/** Runs in the page: the time from navigation to the end of the first frame that has a chart. */
function watch(settled) {
  window.drawn = new Promise((done) =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector(`${settled} :is(.sparkline, canvas)`)) return;
      observer.disconnect();
      requestAnimationFrame(() => window.setTimeout(() => done(performance.now())));
    }).observe(document, { childList: true, subtree: true, attributes: true }),
  );
}

async function timesToDraw(page, address, cached) {
  const devtools = await page.context().newCDPSession(page);
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    await page.goto("about:blank");
    if (!cached) await devtools.send("Network.clearBrowserCache");
    await page.goto(address, { waitUntil: "commit" });
    times.push(await page.evaluate(() => window.drawn));
  }
  return times.sort((one, other) => one - other);
}

const server = spawn(program, ["serve", ...data, "--listen", "127.0.0.1:0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
try {
  const url = /http:\S+/.exec(await once(server.stdout, "data"))[0];
  const get = async (path) => (await fetch(`${url}/api/v1/${path}`)).json();
  text(program, "project", "set", "jdk", "--public", ...data);
  await fill(get);
  const { series } = await get("overview?project=jdk");
  const { points } = await get(`series/${series[0].id}?project=jdk`);
  report("series, and points in the trend", `${series.length}, ${points.length}`);

  const { length } = gzipSync(await (await fetch(`${url}/app.js`)).arrayBuffer());
  report("the first page's script, gzipped", `${(length / 1000).toFixed(1)} KB`);
  if (length >= TARGET_BYTES) process.exitCode = 1;

  const views = { overview: "/?project=jdk", trend: `/trend?project=jdk&series=${series[0].id}` };
  await withPage(async (page) => {
    await page.addInitScript(watch, SETTLED);
    for (const [name, path] of Object.entries(views))
      for (const cached of [false, true]) {
        const times = await timesToDraw(page, url + path, cached);
        const [least, median, most] = [0, VISITS >> 1, -1].map((at) => Math.round(times.at(at)));
        report(
          `${name}, ${cached ? "files kept" : "empty cache"}: median, range`,
          `${median} ms, ${least} to ${most}`,
        );
        if (median >= TARGET_MS) process.exitCode = 1;
      }
  });
} finally {
  server.kill();
  await once(server, "exit");
}
