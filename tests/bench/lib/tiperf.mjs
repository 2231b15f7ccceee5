// Runs tiperf for the benchmarks. TIPERF_BUILD names the build, and the first argument the JDK.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const build = process.env.TIPERF_BUILD ?? `${root}/build`;
export const scratch = mkdtempSync(`${tmpdir()}/tiperf-bench-`);
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const text = (program, ...words) =>
  execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();

export const home = (operand) => text(`${build}/bin/tiperf`, "fetch", operand);

/** Calls `work`, and returns its result with the seconds that it took. */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

/** The JSON of one tiperf command, with `wall`, the seconds from its start to its exit. */
export function tiperf(...words) {
  const options = { encoding: "utf8", maxBuffer: 1 << 28 };
  const { result, seconds } = timed(() =>
    spawnSync(`${build}/bin/tiperf`, [...words, "--json", "-"], options),
  );
  if (!result.stdout) throw new Error(result.stderr);
  return { ...JSON.parse(result.stdout), wall: seconds };
}

/** The JVM argument that adds `rounds` of a loop to each call of a JVMTI function. */
export const spin = (name, rounds) =>
  text(
    "bash",
    "-c",
    'build=$1; . "$2"; planted "$3" spin "$4"',
    "-",
    build,
    `${root}/tests/lib/plant.sh`,
    name,
    String(rounds),
  );

export const repeat = (count, work) => Array.from({ length: count }, work);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const report = (what, figure) => console.log(`${what.padEnd(58)} ${figure}`);
