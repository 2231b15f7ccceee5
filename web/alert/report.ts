// An alert as plain text for a bug tracker. It holds only what the server gave this reader.
import { link } from "../lib/address";
import * as format from "../lib/format";
import type { Profile, Subject } from "../lib/types";
import { commitLink } from "../parts/labels";
import { difference, nanoseconds } from "./figures";
import { rangeLink } from "./range";
import { type Alert, commandOf, type Evidence } from "./types";

type Lines = (string | null | undefined | false)[];

function section(title: string, lines: Lines) {
  const kept = lines.flatMap((line) => (line ? line.trim().split("\n") : []));
  return kept.length > 0 && [`${title}:`, ...kept.map((line) => `  ${line}`)].join("\n");
}

function table(rows: string[][]) {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  const line = (row: string[]) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ");
  return rows.length > 1 ? rows.map((row) => line(row).trimEnd()) : [];
}

const changes = (alert: Alert) =>
  table([
    ["workload", "size", "metric", "base", "head", "change", "interval", "verdict"],
    ...alert.changes
      .filter(({ dismissed }) => !dismissed)
      .map((row) => [
        row.workload,
        format.size(row),
        format.metric(row),
        format.cost(row.base, row.unit),
        format.cost(row.head, row.unit),
        format.ratio(row.ratio),
        format.interval(row),
        row.verdict,
      ]),
  ]);

const culprits = ({ workload, culprits }: Profile) =>
  section(
    `Where the time of ${workload} went, for each operation`,
    table([
      ["change", "base", "head", "function"],
      ...culprits.map((one) => [
        difference(one),
        nanoseconds(one.base),
        nanoseconds(one.head),
        one.function,
      ]),
    ]),
  );

const subject = (role: string, { version, arguments: flags, agent, compiler }: Subject) =>
  section(`${role}, java -version`, [
    version,
    compiler && `Compiler: ${compiler}`,
    flags ? `Flags: ${flags.join(" ") || "none"}` : "Flags: shown only to those signed in",
    agent && `Agent: ${agent}`,
  ]);

export function bugReport(alert: Alert, evidence: Evidence) {
  const { comparison, repository } = evidence;
  const revision = (
    label: string,
    name?: string | null,
    commit?: string | null,
    about?: string | null,
  ) =>
    name &&
    [`${label}: ${name}`, about, commitLink(repository, commit)].filter(Boolean).join("\n  ");
  const firstBad = alert.bisection?.first_bad;
  const range = (alert.commits ?? 0) > 1 && rangeLink({ alert, repository });
  const sections: Lines = [
    alert.title,
    section("What moved", changes(alert)),
    section(`Revisions on ${alert.branch}`, [
      revision("Base", alert.base_revision, alert.base_commit),
      revision("Head", alert.revision, alert.commit, alert.summary),
      revision("First bad", firstBad, firstBad, alert.bisection?.subject),
      range && `All ${alert.commits} commits: ${range}`,
    ]),
    ...(comparison?.profiles ?? []).map(culprits),
    ...(comparison?.subjects ?? []).map(
      (one, at) => one.version && subject(at ? "Head" : "Base", one),
    ),
    section("System", [
      ...new Set(alert.changes.map((change) => `Machine: ${format.machine(change)}`)),
      comparison?.kernel && `Kernel: ${comparison.kernel}`,
      comparison?.paired === false &&
        comparison.subjects.length > 0 &&
        "The two sides were not measured together.",
    ]),
    section("To reproduce", [commandOf(alert, evidence)]),
    `Found by tiperf: ${location.origin}${link("/alert", { id: alert.id })}\n`,
  ];
  // These take one column each, as their stand-ins do, so the tables stay aligned.
  const plain: Record<string, string> = { "×": "x", µ: "u", "−": "-", "·": "/" };
  const toAscii = (text: string) => text.replace(/[×µ−·]/g, (sign) => plain[sign] ?? sign);
  const command = commandOf(alert, evidence);
  return sections
    .flatMap((text) => (text ? [command && text.includes(command) ? text : toAscii(text)] : []))
    .join("\n\n");
}
