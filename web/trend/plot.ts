// The canvas of a trend: a line and a band for each series.
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { logTicks } from "../lib/axis";
import * as format from "../lib/format";
import { colour } from "../shell/theme";
import type { Slot } from "./history";

export interface Drawing {
  slots: Slot[];
  lines: number;
  unit: string;
  log: boolean;
  relative: boolean;
  width: number;
  height: number;
}

export interface Gestures {
  drawn: (plot: uPlot) => void;
  hover: (slot: number, line: number) => void;
  zoom: (from: number, to: number) => void;
}

const FONT = "12px system-ui, sans-serif";
const FIELDS = ["value", "low", "high"] as const;
const ANCHOR_FIELDS = ["anchor_ratio", "anchor_low", "anchor_high"] as const;

/** uPlot breaks a line at null, and passes over undefined. */
function columns({ slots, lines, log, relative }: Drawing) {
  const all: (number | null | undefined)[][] = [slots.map((_, at) => at)];
  for (let line = 0; line < lines; line++)
    for (const field of relative ? ANCHOR_FIELDS : FIELDS)
      all.push(
        slots.map(({ cells }) => {
          const point = cells[line]?.point;
          if (point?.value == null) return cells[line] && null;
          const value = point[field] ?? (relative ? point.anchor_ratio : point.value);
          return value == null ? undefined : log && value <= 0 ? null : value;
        }),
      );
  return all;
}

/** One wide interval must not flatten the line, so the bands may run off the chart. */
function valueRange(data: ReturnType<typeof columns>, { log, relative }: Drawing) {
  const scale = log ? Math.log : (value: number) => value;
  const extent = (bands: boolean) => {
    let [low, high] = relative ? [scale(1), scale(1)] : [Infinity, -Infinity];
    for (const column of data.filter((_, at) => at && (bands || at % 3 === 1)))
      for (const value of column)
        if (value != null)
          [low, high] = [Math.min(low, scale(value)), Math.max(high, scale(value))];
    return low > high ? ([0, 1] as const) : ([low, high] as const);
  };
  const [[low, high], [bandLow, bandHigh]] = [extent(false), extent(true)];
  const reach = Math.max((high - low) / 2, log ? 0.2 : Math.abs(high) * 0.2);
  const [from, to] = [Math.max(bandLow, low - reach), Math.min(bandHigh, high + reach)];
  const margin = Math.max((to - from) * 0.07, log ? 0.01 : Math.abs(to) * 0.01) || 1;
  if (log) return [Math.exp(from - margin), Math.exp(to + margin)] as [number, number];
  return [from < 0 ? from - margin : Math.max(0, from - margin), to + margin] as [number, number];
}

function lineOptions(line: number, dense: boolean): uPlot.Series[] {
  const stroke = colour(`line-${line}`);
  // Where points are too dense to show, one between two gaps would have no line either.
  const alone: uPlot.Series.Points.Filter = (plot, at) => {
    const values = plot.data[at] as (number | null)[];
    const known = [...values.keys()].filter((slot) => values[slot] !== undefined);
    const has = (index: number) => values[known[index] ?? -1] != null;
    return known.filter((_, index) => has(index) && !has(index - 1) && !has(index + 1));
  };
  const points = { show: !dense, filter: dense ? alone : null, size: dense ? 3 : 6, fill: stroke };
  const edge = { stroke: "transparent", width: 0, points: { show: false } };
  return [{ stroke, width: dense ? 1.25 : 2, points }, edge, edge];
}

function axes({ slots, unit, log, relative, width, height }: Drawing): uPlot.Axis[] {
  const rule = { stroke: colour("rule"), width: 1 };
  const common = {
    font: FONT,
    stroke: colour("quiet"),
    grid: rule,
    ticks: { show: false },
    gap: 9,
    lineGap: 1.3,
  };
  const label = (at: number) => {
    const name = slots[at]?.absent ? "" : format.revision(slots[at]?.revision ?? "");
    return name.length > 16 ? `${name.slice(0, 15)}…` : name;
  };
  const day = (at: number) => slots.at(at)?.time.slice(0, 10) ?? "";
  // A commit's id alone does not say where in the history it lies.
  const dated = slots.some(({ commit }) => commit) && day(0) !== day(-1);
  const letters = slots.reduce((most, _, at) => Math.max(most, label(at).length), dated ? 10 : 2);
  const space = 7 * letters + (dated ? 40 : 16);
  const stride = Math.ceil((slots.length * space) / Math.max(width - 100, space));
  const write = (value: number) => (relative ? format.ratioTick(value) : format.tick(value, unit));
  return [
    {
      ...common,
      size: dated ? 46 : 30,
      grid: { show: false },
      splits: () => [...slots.keys()].filter((at) => at % stride === Math.floor(stride / 2)),
      values: (_, splits) => splits.map((at) => (dated ? `${label(at)}\n${day(at)}` : label(at))),
    },
    {
      ...common,
      size: (_, values) => 7 * Math.max(4, ...(values ?? []).map(({ length }) => length)) + 18,
      space: height > 200 ? 44 : 26,
      values: (_, splits) => splits.map(write),
      ...(log && {
        splits: (_, __, least, most) => logTicks(least, most, 6),
        filter: (_, splits) => splits,
      }),
    },
  ];
}

function nearestLine(plot: uPlot, slot: number, lines: number) {
  const distances = Array.from({ length: lines }, (_, line) => {
    const value = plot.data[1 + 3 * line]?.[slot];
    if (value == null) return value === null ? 1e6 : Infinity;
    return Math.abs(plot.valToPos(value, "y") - (plot.cursor.top ?? 0));
  });
  return distances.indexOf(Math.min(...distances));
}

export function drawPlot(parent: HTMLElement, drawing: Drawing, gestures: Gestures) {
  const { slots, lines, width, height } = drawing;
  const data = columns(drawing);
  const range = valueRange(data, drawing);
  const indices = [...Array(lines).keys()];
  const slotAt = (plot: uPlot, left: number) =>
    Math.min(slots.length - 1, Math.max(0, Math.round(plot.posToVal(left, "x"))));
  const options: uPlot.Options = {
    width,
    height,
    padding: [28, 12, 0, 0],
    legend: { show: false },
    cursor: { x: false, y: false, points: { show: false }, drag: { x: true, setScale: false } },
    scales: {
      x: { time: false, range: [-0.5, slots.length - 0.5] },
      y: { distr: drawing.log ? 3 : 1, range: () => range },
    },
    axes: axes(drawing),
    series: [{}, ...indices.flatMap((line) => lineOptions(line, slots.length > width / 10))],
    bands: indices.map((line) => ({
      series: [3 + 3 * line, 2 + 3 * line],
      fill: `${colour(`line-${line}`)}2b`,
    })),
    hooks: {
      ready: [gestures.drawn],
      setCursor: [
        (plot) => {
          const left = plot.cursor.left ?? -1;
          const slot = left < 0 ? -1 : slotAt(plot, left);
          gestures.hover(slot, nearestLine(plot, slot, lines));
        },
      ],
      setSelect: [
        (plot) => {
          const { left, width: span } = plot.select;
          plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
          if (span > 4) gestures.zoom(slotAt(plot, left), slotAt(plot, left + span));
        },
      ],
    },
  };
  return new uPlot(options, data as uPlot.AlignedData, parent);
}
