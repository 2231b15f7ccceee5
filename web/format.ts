import type { Change, Row } from "./api";

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** The units in which a metric is shown, each a thousand times the one before. */
const SCALES: Record<string, string[]> = {
  ns: [" ns", " µs", " ms", " s"],
  bytes: [" B", " kB", " MB", " GB"],
  instructions: ["", "k", "M", "G"],
  ratio: ["×"],
};

export function formatValue(value: number | null, unit: string): string {
  if (value === null) return "–";
  if (unit === "exponent") return value.toFixed(2).replace("-0.00", "0.00");
  const names = SCALES[unit] ?? [` ${unit}`];
  let step = 0;
  while (step < names.length - 1 && Math.abs(value) >= 999.5 * 1000 ** step) step++;
  return `${digits.format(value / 1000 ** step)}${names[step]}`;
}

export function formatInterval(low: number | null, high: number | null, unit: string): string {
  if (low === null) return high === null ? "" : `at most ${formatValue(high, unit)}`;
  if (high === null) return `at least ${formatValue(low, unit)}`;
  return `${formatValue(low, unit)} to ${formatValue(high, unit)}`;
}

export function formatRatio({ ratio, metric }: Change): string {
  return `${formatValue(ratio, "ratio")}${metric === "growth" ? " per 10× size" : ""}`;
}

export function formatSize({ size, axis }: Row): string {
  return size === null ? "" : `${size.toLocaleString("en")} ${axis ?? ""}`.trim();
}

export const formatRow = (row: Row) => joinParts(row.workload, formatSize(row), row.metric);

export const formatMachine = ({ machine, configuration }: Row) =>
  joinParts(machine, configuration === "default" ? "" : configuration);

/** A whole commit id is cut to the length that people quote. */
export const formatRevision = (name: string) =>
  /^[0-9a-f]{40,64}$/.test(name) ? name.slice(0, 11) : name;

export const formatTime = (time: string) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const joinParts = (...parts: (string | null)[]) => parts.filter(Boolean).join(" · ");
