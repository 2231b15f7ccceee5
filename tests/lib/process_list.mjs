// Prints each command line that appears below a process, once, until it is ended.
// Usage: node process_list.mjs PID
import { readdirSync, readFileSync } from "node:fs";

const seen = new Set();

function visit(pid) {
  try {
    const threads = readdirSync(`/proc/${pid}/task`);
    const children = threads.flatMap(
      (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [],
    );
    const line = readFileSync(`/proc/${pid}/cmdline`, "utf8").replace(/[\0\n]/g, " ");
    // No program can hide its arguments before main. A thread or a child shows that it got there.
    const loading = line.startsWith("tiperf") && threads.length + children.length === 1;
    if (!loading && !seen.has(line)) {
      seen.add(line);
      console.log(line);
    }
    children.forEach(visit);
  } catch (error) {
    if (!["ENOENT", "ESRCH"].includes(error.code)) throw error;
  }
}

setInterval(visit, 10, process.argv[2]);
