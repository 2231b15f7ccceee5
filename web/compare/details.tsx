// What a row opens to: each fork's value, and cost over size for both sides.
import { link } from "../lib/address";
import { axis } from "../lib/axis";
import * as format from "../lib/format";
import type { Row } from "../lib/types";
import { Facts } from "../parts/layout";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [400, 170, 58, 22, 8, 24];
const SIDES = ["base", "head"] as const;

const across = (share: number) => LEFT + share * (WIDTH - LEFT - RIGHT);
const up = (share: number) => HEIGHT - BOTTOM - share * (HEIGHT - TOP - BOTTOM);

/** The base is a ring and the head a dot, so that colour is not all that tells them apart. */
const Dot = ({ side, x, y, title }: { side: string; x: number; y: number; title: string }) => (
  <circle class={side} cx={x} cy={y} r="3.5">
    <title>{title}</title>
  </circle>
);

function Forks({ row }: { row: Row }) {
  const values = SIDES.map((side) => row[`${side}_forks`] ?? []);
  if (!values.flat().length) return null;
  const scale = axis(
    values.flat(),
    values.flat().every((value) => value > 0) && row.metric !== "growth",
  );
  const write = (value: number) => format.cost(value, row.unit);
  const summary = SIDES.map((side, at) => `${side}: ${values[at]?.map(write).join(", ")}`);
  return (
    <figure>
      <figcaption>Each fork's value</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary.join("; ")}>
        {scale.ticks.map((tick) => (
          <g key={tick} transform={`translate(${across(scale.at(tick))})`}>
            <line class="grid" y1={up(0)} y2={up(1)} />
            <text y={HEIGHT - 6}>{format.tick(tick, row.unit)}</text>
          </g>
        ))}
        {SIDES.map((side, at) => (
          <g key={side} transform={`translate(0 ${up(at ? 0.27 : 0.73)})`}>
            <text class="at-end" x={LEFT - 8} y="4">
              {side}
            </text>
            {values[at]?.map((value, fork, { length }) => (
              <Dot
                key={fork}
                side={side}
                x={across(scale.at(value))}
                y={((fork + 0.5) / length - 0.5) * 40}
                title={`Fork ${fork + 1}: ${write(value)}`}
              />
            ))}
          </g>
        ))}
      </svg>
    </figure>
  );
}

function Ladder({ row, all }: { row: Row; all: Row[] }) {
  const rungs = (metric: string) =>
    all
      .filter((one) => one.workload === row.workload && one.metric === metric && one.size)
      .filter(({ base, head }) => base || head)
      .sort((one, other) => (one.size ?? 0) - (other.size ?? 0));
  const ladder = rungs(row.metric).length > 1 ? rungs(row.metric) : rungs("time");
  const [first, second] = ladder;
  if (!first || !second) return null;
  const sizes = axis(
    ladder.map(({ size }) => size ?? 1),
    true,
  );
  const costs = axis(
    ladder.flatMap((one) => SIDES.flatMap((side) => one[side] || [])),
    true,
  );
  const caption = `${format.sentence(first.metric)} over ${first.axis ?? "size"}, log-log`;
  const x = (one: Row) => across(sizes.at(one.size ?? 1));
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={caption}>
        {costs.ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${up(costs.at(tick))})`}>
            <line class="grid" x1={across(0)} x2={across(1)} />
            <text class="at-end" x={LEFT - 8} y="4">
              {format.tick(tick, first.unit)}
            </text>
          </g>
        ))}
        {ladder.map((one) => (
          <text key={one.size} x={x(one)} y={HEIGHT - 6}>
            {format.whole(one.size ?? 0)}
          </text>
        ))}
        {SIDES.map((side) => {
          const known = ladder.filter((one) => one[side]);
          const y = (one: Row) => up(costs.at(one[side] ?? 1));
          return (
            <g key={side}>
              <polyline class={side} points={known.map((one) => `${x(one)},${y(one)}`).join(" ")} />
              {known.map((one) => (
                <Dot
                  key={one.size}
                  side={side}
                  x={x(one)}
                  y={y(one)}
                  title={`${side}, ${format.size(one)}: ${format.cost(one[side], one.unit)}`}
                />
              ))}
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

export function RowDetails({ row, all }: { row: Row; all: Row[] }) {
  const side = (name: (typeof SIDES)[number]) => {
    const forks = row[`${name}_forks`]?.length;
    return (
      row[name] !== null && (
        <>
          <i class={`side-mark ${name}`} />{" "}
          {format.dotted(format.cost(row[name], row.unit), !!forks && format.count(forks, "fork"))}
        </>
      )
    );
  };
  return (
    <div class="row-details">
      <div class="stack">
        <Facts
          facts={{
            Base: side("base"),
            Head: side("head"),
            Interval: format.interval(row),
            Threshold: format.ratio(row.threshold),
            Verdict: row.verdict,
            Note: row.note ?? row.reason,
          }}
        />
        {row.series && <a href={link("/trend", { series: row.series })}>See the trend</a>}
      </div>
      <Forks row={row} />
      <Ladder row={row} all={all} />
    </div>
  );
}
