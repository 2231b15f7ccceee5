// What the chart says about the revision under the cursor.
import * as format from "../lib/format";
import { toneOf } from "../parts/labels";
import type { Spot } from "./chart";
import type { Cell, Line, Slot } from "./history";
import { marksText, stepText } from "./markers";

const WIDTH = 280;

/** A cell's value and its interval, or why it has none. */
export function figures({ point }: Cell, unit: string, relative?: boolean) {
  if (point?.value == null)
    return [point && point.outcome !== "ok" ? point.outcome : "not measured"];
  if (!relative)
    return [
      format.cost(point.value, unit),
      format.interval(point, (value) => format.cost(value, unit)),
    ];
  return [
    format.ratio(point.anchor_ratio) || "no anchor",
    format.interval({ low: point.anchor_low, high: point.anchor_high }),
  ];
}

interface Props {
  lines: Line[];
  labels?: string[];
  slots: Slot[];
  relative?: boolean;
  spot: Spot;
  x: number;
  width: number;
}

export function Readout({ lines, labels, slots, relative, spot, x, width }: Props) {
  const slot = slots[spot.slot] as Slot;
  const own = slot.cells[spot.line];
  const beside = x + WIDTH + 16 < width ? x + 16 : x - WIDTH - 16;
  return (
    <div class="readout" style={{ left: Math.max(beside, -40), width: WIDTH }}>
      <div class="line">
        <code class="strong">{format.revision(slot.revision)}</code>
        {slot.time && <span class="quiet end">{format.utc(own?.point?.started ?? slot.time)}</span>}
      </div>
      {slot.summary && <div>{slot.summary}</div>}
      {slot.absent && <div>The nightly run failed or did not arrive.</div>}
      {lines.map(({ series }, line) => {
        const cell = slot.cells[line];
        if (!cell || slot.absent) return null;
        const [value, interval] = figures(cell, series.unit, relative);
        return (
          <div key={series.id} class={line === spot.line ? "" : "quiet"}>
            <i class="swatch" style={{ color: `var(--line-${line})` }} /> <b>{value}</b>{" "}
            <span class="quiet">{lines.length > 1 ? labels?.[line] : interval}</span>
          </div>
        );
      })}
      {own?.steps.map((step) => (
        <div key={step.cause} class={toneOf(step.verdict)}>
          {stepText(step)}: {step.verdict} {format.ratio(step.ratio)}
        </div>
      ))}
      {!!own?.marks.length && <div class="doubt">{format.sentence(marksText(own.marks))}</div>}
      {own?.point?.abandoned && <div class="doubt">Abandoned by a force-push</div>}
    </div>
  );
}
