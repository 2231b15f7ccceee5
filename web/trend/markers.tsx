// Steps, alerts, changes of machine and gaps, laid over the chart.
import { link } from "../lib/address";
import * as format from "../lib/format";
import { unique } from "../lib/lists";
import { toneOf } from "../parts/labels";
import type { Slot, Step } from "./history";

const FLAG_WIDTH = 64;

export const stepText = ({ alert, standing, cause, verdict }: Step) =>
  alert
    ? `Alert ${alert}`
    : standing === "doubtful"
      ? "Step?"
      : cause === "step"
        ? "Step"
        : verdict;

export const marksText = (marks: string[]) => `${unique(marks).join(", ")} changed`;

export function Markers({ slots, width }: { slots: Slot[]; width: number }) {
  const slotWidth = width / slots.length;
  let lastFlag = Infinity;
  let lastMark = Infinity;
  // From the newest back, so that where labels collide the newest keeps its own.
  const markers = [...slots.entries()].reverse().map(([at, { cells, key }]) => {
    const left = (at + 0.5) * slotWidth;
    const steps = cells.flatMap((cell) => cell?.steps ?? []);
    const step = steps.find(({ alert }) => alert) ?? steps[0];
    const marks = cells.flatMap((cell) => cell?.marks ?? []);
    const isGap = cells.every((cell) => cell?.point?.value == null);
    const hasFlag = step && lastFlag - left > FLAG_WIDTH;
    const hasMark = marks.length > 0 && lastMark - left > 8;
    if (hasFlag) lastFlag = left;
    if (hasMark) lastMark = left;
    if (!step && !hasMark && !isGap) return null;
    const Flag = step?.alert ? "a" : "span";
    return (
      <div key={key} class="marker" style={{ left }}>
        {isGap && <div class="gap" style={{ width: Math.max(4, Math.min(slotWidth, 28)) }} />}
        {hasMark && <div class="setting" title={format.sentence(marksText(marks))} />}
        {step && (
          <div class={`step ${toneOf(step.verdict)}`}>
            {hasFlag && (
              <Flag
                class={`pill ${toneOf(step.verdict)} ${left > width - FLAG_WIDTH / 2 ? "last" : ""}`}
                href={step.alert ? link("/alert", { id: step.alert }) : undefined}
                title={`${step.verdict} ${format.ratio(step.ratio)}`}
              >
                {stepText(step)}
              </Flag>
            )}
          </div>
        )}
      </div>
    );
  });
  return <>{markers}</>;
}
