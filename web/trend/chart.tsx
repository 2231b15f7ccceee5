// A trend's chart: the canvas, what lies over it, and the mouse and keys.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type uPlot from "uplot";
import { useWidth } from "../lib/width";
import { useTheme } from "../shell/theme";
import type { Line, Slot } from "./history";
import { Markers } from "./markers";
import { drawPlot } from "./plot";
import { Readout } from "./readout";
import "./trend.css";

export interface Spot {
  slot: number;
  line: number;
}

interface Props {
  lines: Line[];
  labels?: string[];
  slots: Slot[];
  log: boolean;
  relative?: boolean;
  height: number;
  picked?: Spot;
  onPick: (spot: Spot) => void;
  /** The slots may lie outside those shown. */
  onZoom?: (from: number, to: number) => void;
  onEscape?: () => void;
}

export function Chart(props: Props) {
  const { lines, slots, log, relative = false, height, picked, onPick } = props;
  const [frame, width] = useWidth();
  const canvas = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<{ plot: uPlot; slots: Slot[] }>();
  // Kept by key, so that it stays on its revision through a zoom.
  const [cursor, setCursor] = useState<{ key?: string; line: number }>({ line: 0 });
  const point = (slot: number, line: number) => setCursor({ key: slots[slot]?.key, line });
  const spot = { slot: slots.findIndex(({ key }) => key === cursor.key), line: cursor.line };
  // A finger cannot hover, so its first tap on a point only shows it.
  const shownAtTouch = useRef<{ key?: string } | null>(null);
  function click({ target }: MouseEvent) {
    const onlyShows = shownAtTouch.current && shownAtTouch.current.key !== cursor.key;
    if ((target as Element).closest(".u-over") && !onlyShows) onPick(spot);
  }
  const zoom = useRef(props.onZoom);
  zoom.current = props.onZoom;

  useLayoutEffect(() => {
    if (!width) return;
    const unit = lines[0]?.series.unit ?? "";
    const drawing = { slots, lines: lines.length, unit, log, relative, width, height };
    const plot = drawPlot(canvas.current as HTMLElement, drawing, {
      drawn: (plot) => setDrawn({ plot, slots }),
      hover: (slot, line) => slot >= 0 && point(slot, line),
      zoom: (from, to) => zoom.current?.(from, to),
    });
    return () => plot.destroy();
  }, [slots, log, relative, width, useTheme()]);

  function press(event: KeyboardEvent) {
    const last = slots.length - 1;
    const at = spot.slot < 0 ? last : spot.slot;
    const stride = spot.slot < 0 ? 0 : event.shiftKey ? 10 : 1;
    const keys: Record<string, () => void> = {
      ArrowLeft: () => point(Math.max(0, at - stride), spot.line),
      ArrowRight: () => point(Math.min(last, at + stride), spot.line),
      ArrowUp: () => point(at, (spot.line + lines.length - 1) % lines.length),
      ArrowDown: () => point(at, (spot.line + 1) % lines.length),
      Home: () => point(0, spot.line),
      End: () => point(last, spot.line),
      Enter: () => onPick(spot),
      "+": () => props.onZoom?.(at - Math.ceil(last / 4), at + Math.ceil(last / 4)),
      "-": () => props.onZoom?.(-Math.ceil(last / 2), last + Math.ceil(last / 2)),
      Escape: () => props.onEscape?.(),
    };
    if (!keys[event.key] || event.target !== frame.current || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    keys[event.key]?.();
  }

  const plot = drawn?.slots === slots ? drawn.plot : undefined;
  const area = plot && {
    left: plot.bbox.left / devicePixelRatio,
    top: plot.bbox.top / devicePixelRatio,
    width: plot.bbox.width / devicePixelRatio,
    height: plot.bbox.height / devicePixelRatio,
  };
  const markers = useMemo(() => area && <Markers slots={slots} width={area.width} />, [plot]);
  const x = (slot: number) => ((slot + 0.5) / slots.length) * (area?.width ?? 0);
  const pin = ({ slot, line }: Spot, kind: string) => {
    const value = plot?.data[1 + 3 * line]?.[slot];
    return (
      <div class={`pin ${kind}`} style={{ left: x(slot), color: `var(--line-${line})` }}>
        {value != null && <i style={{ top: plot?.valToPos(value, "y") }} />}
      </div>
    );
  };
  return (
    <div
      ref={frame}
      class="chart"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys move through its points
      tabIndex={0}
      aria-label="Trend. The arrow keys move through the points, and Enter picks one."
      aria-busy={!plot || undefined}
      style={{ height }}
      onKeyDown={press}
      onPointerDown={({ pointerType }) => {
        shownAtTouch.current = pointerType === "touch" ? cursor : null;
      }}
      onClick={click}
      onMouseLeave={() => point(-1, 0)}
      onBlur={() => point(-1, 0)}
    >
      <div ref={canvas} />
      {area && (
        <div class="overlay" style={area}>
          {relative && (
            <div class="anchor-level" style={{ top: plot.valToPos(1, "y") }}>
              anchor
            </div>
          )}
          {markers}
          {picked && pin(picked, "picked")}
          {spot.slot >= 0 && pin(spot, "hovered")}
          <div role="status">
            {spot.slot >= 0 && (
              <Readout {...props} spot={spot} x={x(spot.slot)} width={area.width} />
            )}
          </div>
        </div>
      )}
    </div>
  );
}
