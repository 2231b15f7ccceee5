// Figures and names as people read them. The terminal writes its figures the same way.
import type { Ratio, RowName, Scope } from "./types";

const digits = (value: number) => {
  const size = Math.abs(value);
  if (size && size < 1) return value.toPrecision(3);
  return value.toFixed(size >= 99.95 ? 0 : size >= 9.995 ? 1 : 2);
};

/** Each unit of a ladder is a thousand times the one before it. */
const ladders = [
  [" ns", " µs", " ms", " s"],
  [" B", " kB", " MB", " GB"],
];
const spellings: Record<string, string> = { us: "µs", bytes: "B", instructions: "" };

/** `write` shows the number once it is scaled to its unit. */
export function cost(value: number | null | undefined, unit: string, write = digits) {
  if (value == null) return "";
  if (unit === "exponent") return `n^${(Math.abs(value) < 0.005 ? 0 : value).toFixed(2)}`;
  if (unit === "ratio") return `${write(value)}×`;
  const [first = "", ...per] = unit.split("/");
  const name = Object.hasOwn(spellings, first) ? spellings[first] : first;
  const after = name ? ` ${name}` : "";
  const ladder = ladders.find((units) => units.includes(after));
  const units = ladder ? ladder.slice(ladder.indexOf(after)) : [after, `k${after}`, `M${after}`];
  let step = 0;
  const limit = ladder ? 999.5 : 99_999.5;
  for (; Math.abs(value) >= (step ? 999.5 : limit) && step + 1 < units.length; step++)
    value /= 1000;
  return [write(value) + units[step], ...per].join("/");
}

/** For an axis, whose neighbouring ticks must not read alike. */
export const tick = (value: number, unit: string) =>
  cost(value, unit, (scaled) => String(Number(scaled.toPrecision(5))));

export function ratio(value: number | null | undefined) {
  if (value == null || value <= 0) return "";
  if (value >= 2) return `${digits(value)}×`;
  if (value <= 0.5) return `1/${digits(1 / value)}×`;
  const percent = ((value - 1) * 100).toFixed(1);
  return Number(percent) < 0 ? `−${percent.slice(1)}%` : `+${percent.replace("-", "")}%`;
}

export function ratioTick(value: number) {
  if (value <= 0) return "";
  const round = (number: number) => Number(number.toPrecision(3));
  if (value >= 2) return `${round(value)}×`;
  if (value <= 0.5) return `1/${round(1 / value)}×`;
  return Math.abs(value - 1) < 1e-9
    ? "0%"
    : `${value > 1 ? "+" : "−"}${round(Math.abs(value - 1) * 100)}%`;
}

export function interval({ low, high }: Omit<Ratio, "ratio">, write = ratio) {
  if (low != null && high != null) return `${write(low)} to ${write(high)}`;
  return low != null ? `at least ${write(low)}` : high != null ? `at most ${write(high)}` : "";
}

/** toLocaleString would load a locale before the first page could be drawn. */
export const whole = (number: number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

export const count = (number: number, noun: string, plural = `${noun}s`) =>
  `${whole(number)} ${number === 1 ? noun : plural}`;

export const size = ({ size, axis }: Pick<RowName, "size" | "axis">) =>
  size ? `${whole(size)} ${axis ?? ""}`.trim() : "";

export const metric = (row: RowName) =>
  row.metric === "time" && row.higher_is_better ? "throughput" : row.metric;

export const dotted = (...parts: (string | null | undefined | false)[]) =>
  parts.filter(Boolean).join(" · ");

/** What tells a row from the others of its workload. */
export const detail = (row: RowName) => dotted(size(row), row.metric !== "value" && metric(row));

export const machine = (scope: Omit<Scope, "branch">) =>
  dotted(scope.machine, scope.configuration !== "default" && scope.configuration);

export const scope = (scope: Scope) => dotted(scope.branch, machine(scope));

export const isCommit = (name: string) => /^[0-9a-f]{40,64}$/.test(name);

/** What follows "-internal" in a version is only the user and folder that built it. */
export const revision = (name: string) =>
  isCommit(name) ? name.slice(0, 12) : name.replace(/(?<=\d)-internal\b.*/, "");

export const utc = (time: string) =>
  `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;

export function ago(time: string) {
  const minutes = (Date.now() - Date.parse(time)) / 60_000;
  const span = Math.abs(minutes);
  if (span < 1) return "just now";
  if (span > 60 * 24 * 60) return utc(time).slice(0, 10);
  const [amount, unit] =
    span < 60 ? [span, "min"] : span < 60 * 48 ? [span / 60, "h"] : [span / 60 / 24, "days"];
  return minutes > 0 ? `${Math.floor(amount)} ${unit} ago` : `in ${Math.floor(amount)} ${unit}`;
}

export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Which way a ratio points, once it is past the threshold. */
export function tone(value: number | null, threshold: number, higherIsBetter = false) {
  if (!value || Math.abs(Math.log(value)) <= Math.log(threshold)) return "quiet";
  return value > 1 === higherIsBetter ? "better" : "worse";
}
