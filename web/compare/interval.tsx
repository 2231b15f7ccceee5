// Ratios with their intervals, all on one logarithmic axis.
import { type Axis, axis, logTicks, percent } from "../lib/axis";
import { ratioTick } from "../lib/format";
import type { Row } from "../lib/types";

const LEAST_REACH = 1.12;

/** It holds 1 and every estimate. An interval that is far wider than those runs off its end. */
export function ratioAxis(rows: Row[]): Axis {
  const ratios = [LEAST_REACH, 1 / LEAST_REACH, ...rows.map(({ ratio }) => ratio || 1)];
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)];
  const slack = (most / least) ** 0.15;
  const from = Math.max(least / slack, Math.min(least, ...rows.map(({ low }) => low || 1)));
  const to = Math.min(most * slack, Math.max(most, ...rows.map(({ high }) => high || 1)));
  const { at } = axis([from, to], true);
  const candidates = [...logTicks(1, to, 3), ...logTicks(1, 1 / from, 3).map((one) => 1 / one)];
  const ticks = [1];
  for (const tick of to / from < 3 ? logTicks(from, to, 4) : candidates)
    if (ticks.every((other) => Math.abs(at(tick) - at(other)) > 0.17)) ticks.push(tick);
  return { at, ticks };
}

export const AxisLabels = ({ axis }: { axis: Axis }) => (
  <svg class="interval" aria-hidden="true">
    {axis.ticks.map((tick) => (
      <text key={tick} x={percent(axis.at(tick))} y="60%">
        {ratioTick(tick)}
      </text>
    ))}
  </svg>
);

export function Interval({ row, axis }: { row: Row; axis: Axis }) {
  const { ratio, low, high } = row;
  const x = (value: number) => percent(axis.at(value));
  const threshold = row.threshold ?? 1;
  const [left, right] = [Math.max(0, axis.at(1 / threshold)), Math.min(1, axis.at(threshold))];
  return (
    <svg class="interval" aria-hidden="true">
      <rect x={percent(left)} width={percent(right - left)} height="100%" />
      {axis.ticks.map((tick) => (
        <line key={tick} class={tick === 1 ? "one" : "grid"} x1={x(tick)} x2={x(tick)} y2="100%" />
      ))}
      {(low ?? high) !== null && (
        <line class="span" x1={low ? x(low) : 0} x2={high ? x(high) : "100%"} y1="50%" y2="50%" />
      )}
      {ratio && <circle cx={x(ratio)} cy="50%" r="3.5" />}
    </svg>
  );
}
