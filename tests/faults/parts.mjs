// The server, the runners and the disks that storm.mjs torments.
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const execute = promisify(execFile);

/** Starts the server again whenever it is killed, as systemd would. Any other end is a problem. */
export class Server {
  constructor(data, wire, problems) {
    Object.assign(this, { data, wire, problems });
  }

  async start() {
    this.child = spawn("tiperf-server", ["serve", "--data", this.data, "--listen", "127.0.0.1:0"]);
    let log = "";
    this.child.stderr.on("data", (text) => {
      log = (log + text).slice(-2000);
    });
    this.ended = once(this.child, "exit").then(([status, signal]) => {
      this.wire.serverPort = 0;
      if (signal !== "SIGKILL" && !(this.stopping && status === 0))
        this.problems.push(`the server ended with ${status ?? signal}: ${log}`);
    });
    const [line] = (await Promise.race([once(this.child.stdout, "data"), this.ended])) ?? [""];
    this.wire.serverPort = Number(/:(\d+)$/m.exec(line)?.[1] ?? 0);
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.ended;
    await this.start();
  }

  async stop() {
    this.stopping = true;
    this.child.kill();
    await this.ended;
  }

  postmaster() {
    return Number.parseInt(
      fs.readFileSync(`${this.data}/postgres/data/postmaster.pid`, "utf8"),
      10,
    );
  }

  async rows(query) {
    const place = ["-h", `${this.data}/postgres`, "-U", "tiperf", "postgres"];
    const wrapped = `SELECT coalesce(json_agg(q), '[]') FROM (${query}) q`;
    const { stdout } = await execute("psql", ["-XAtq", ...place, "-c", wrapped], {
      maxBuffer: 1 << 28,
    });
    return JSON.parse(stdout);
  }
}

export const WORKLOADS = 20;

/** Runs `tiperf track` over and over. Its watch has no JDK, so all that it does is send its spool. */
export class Runner {
  /** Whether each run that was put in the spool holds a regression, by its id. */
  made = new Map();
  feeding = true;

  constructor(folder, name, project, template, environment) {
    Object.assign(this, { name, project, template });
    const state = `${folder}/spools/${name}`;
    this.spool = `${state}/tiperf/spool`;
    fs.mkdirSync(this.spool, { recursive: true });
    const config = `${folder}/${name}.ini`;
    fs.writeFileSync(config, `[idle]\nsource = ${folder}/no-jdk\nmachine = ${name}\n`);
    this.env = { ...process.env, ...environment, XDG_STATE_HOME: state, TIPERF_CONFIG: config };
  }

  waiting() {
    return fs.readdirSync(this.spool).map((file) => file.slice(-41, -5));
  }

  /** Each run has commits of its own, so that what it adds depends on no other run. */
  #add() {
    const number = this.made.size;
    const [steady, slower] = this.template.workloads;
    const regressed = number % 3 === 0;
    const run = { ...this.template, id: randomUUID(), project: this.project, branch: this.name };
    run.subjects = run.subjects.map((subject, side) => {
      const depth = 2 * number + side + 1;
      return { ...subject, revision: { name: `c${depth}`, commit: `c${depth}`, depth } };
    });
    run.workloads = Array.from({ length: WORKLOADS }, (_, i) =>
      regressed && i === 0
        ? { ...slower, name: `slower-${number}` }
        : { ...steady, name: `steady-${i}` },
    );
    const draft = `${this.spool}/../draft`;
    fs.writeFileSync(draft, JSON.stringify(run));
    fs.renameSync(draft, `${this.spool}/${String(number).padStart(20, "0")}-${run.id}.json`);
    this.made.set(run.id, regressed);
  }

  stock(runs) {
    try {
      while (this.waiting().length < runs) this.#add();
    } catch (error) {
      if (error.code !== "ENOSPC") throw error;
    }
  }

  async work(problems) {
    while (this.feeding || (this.waiting().length && !problems.length)) {
      if (this.feeding) this.stock(3);
      const { signal, stderr } = await execute("tiperf", ["track"], { env: this.env }).catch(
        (end) => end,
      );
      if (signal || /Sanitizer|runtime error|refused:/.test(stderr))
        problems.push(`${this.name}: ${signal} ${stderr}`);
      await sleep(20);
    }
  }
}

/** Leaves no room on a tmpfs while `action` runs. Shrinking it first saves writing it all. */
export async function withFullDisk(folder, action) {
  const resize = (bytes) => execute("mount", ["-o", `remount,size=${bytes}`, folder]);
  const { blocks, bfree, bsize } = fs.statfsSync(folder);
  await resize((blocks - bfree) * bsize + (20 << 20));
  const ballast = fs.openSync(`${folder}/ballast`, "w");
  const fill = () => {
    try {
      for (;;) fs.writeSync(ballast, Buffer.alloc(1 << 16));
    } catch (error) {
      if (error.code !== "ENOSPC") throw error;
    }
  };
  fill();
  const filler = setInterval(fill, 5);
  try {
    await action();
  } finally {
    clearInterval(filler);
    fs.closeSync(ballast);
    fs.rmSync(`${folder}/ballast`);
    await resize(blocks * bsize);
  }
}
