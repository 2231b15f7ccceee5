// Draws the points of one series, oldest first, with uPlot.
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import type { Point } from "./api";
import { formatRevision, formatValue } from "./format";

const HEIGHT = 280;
const FONT = "12px system-ui, sans-serif";
const LABEL_CHARACTERS = 18;

const colour = (name: string) => () => getComputedStyle(document.body).getPropertyValue(name);

function label(point: Point | undefined): string {
  const name = formatRevision(point?.revision ?? "");
  return name.length > LABEL_CHARACTERS ? `…${name.slice(1 - LABEL_CHARACTERS)}` : name;
}

/** A dashed line before each point whose conditions changed, and a ring on each with an alert. */
function annotate(plot: uPlot, points: Point[]) {
  const { ctx, bbox } = plot;
  const pixel = devicePixelRatio;
  ctx.save();
  ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
  ctx.clip();
  points.forEach((point, index) => {
    if (point.marks.length) {
      const x = plot.valToPos(index - 0.5, "x", true);
      ctx.beginPath();
      ctx.setLineDash([4 * pixel, 4 * pixel]);
      ctx.lineWidth = pixel;
      ctx.strokeStyle = colour("--quiet")();
      ctx.moveTo(x, bbox.top);
      ctx.lineTo(x, bbox.top + bbox.height);
      ctx.stroke();
    }
    if (point.alert !== null && point.value !== null) {
      const [x, y] = [plot.valToPos(index, "x", true), plot.valToPos(point.value, "y", true)];
      ctx.beginPath();
      ctx.setLineDash([]);
      ctx.lineWidth = 2 * pixel;
      ctx.strokeStyle = colour("--worse")();
      ctx.arc(x, y, 8 * pixel, 0, 2 * Math.PI);
      ctx.stroke();
    }
  });
  ctx.restore();
}

/** Fills `parent` with the chart, and returns the function that removes it. */
export function drawPlot(
  parent: HTMLElement,
  points: Point[],
  unit: string,
  onHover: (index: number | null) => void,
): () => void {
  const axis = { font: FONT, stroke: colour("--quiet"), ticks: { show: false } };
  const bound = { width: 0, points: { show: false } };
  const options: uPlot.Options = {
    width: parent.clientWidth,
    height: HEIGHT,
    pxAlign: false,
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    scales: {
      x: { time: false, range: [-0.5, points.length - 0.5] },
      // From zero, so that the height of a step shows how much it matters.
      y: { range: (_, low, high) => [Math.min(0, low * 1.1), Math.max(high, 0) * 1.1 || 1] },
    },
    axes: [
      {
        ...axis,
        size: 32,
        space: 130,
        incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000],
        grid: { show: false },
        values: (_, ticks) => ticks.map((tick) => label(points[tick])),
      },
      {
        ...axis,
        size: 64,
        space: 44,
        grid: { stroke: colour("--line"), width: 1 },
        values: (_, ticks) => ticks.map((tick) => formatValue(tick, unit)),
      },
    ],
    series: [
      {},
      bound,
      bound,
      { stroke: colour("--accent"), width: 2, points: { size: 7, fill: colour("--accent") } },
    ],
    bands: [{ series: [1, 2], fill: colour("--band") }],
    hooks: {
      draw: [(plot) => annotate(plot, points)],
      setCursor: [(plot) => onHover(plot.cursor.idx ?? null)],
    },
  };
  const column = (key: "high" | "low" | "value") => points.map((point) => point[key]);
  const data: uPlot.AlignedData = [
    [...points.keys()],
    column("high"),
    column("low"),
    column("value"),
  ];
  const plot = new uPlot(options, data, parent);
  const resizes = new ResizeObserver(() =>
    plot.setSize({ width: parent.clientWidth, height: HEIGHT }),
  );
  resizes.observe(parent);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.onchange = () => plot.redraw();
  return () => {
    scheme.onchange = null;
    resizes.disconnect();
    plot.destroy();
  };
}
