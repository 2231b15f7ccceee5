// The table of ratios, which the comparison and the alert share.
import { amend, useQuery } from "../lib/address";
import type { Axis } from "../lib/axis";
import * as format from "../lib/format";
import type { Row } from "../lib/types";
import { More, usePages } from "../parts/controls";
import { Pill, toneOf, VERDICTS } from "../parts/labels";
import { Scroll } from "../parts/layout";
import { RowDetails } from "./details";
import { AxisLabels, Interval, ratioAxis } from "./interval";

/** `where` tells apart the rows of several machines. */
export type Listed = Row & { where?: string };

const ROWS_IN_A_PAGE = 200;

const logRatio = (row: Row) => Math.log(row.ratio || 1);
const byName = (one: Row, other: Row) =>
  one.workload.localeCompare(other.workload) ||
  one.metric.localeCompare(other.metric) ||
  (one.size ?? 0) - (other.size ?? 0);

const orders = new Map<string, (one: Row, other: Row) => number>([
  ["workload", byName],
  ["base", (one, other) => (other.base ?? 0) - (one.base ?? 0)],
  ["head", (one, other) => (other.head ?? 0) - (one.head ?? 0)],
  ["change", (one, other) => logRatio(other) - logRatio(one)],
  [
    "verdict",
    (one, other) =>
      VERDICTS.indexOf(one.verdict) - VERDICTS.indexOf(other.verdict) ||
      Math.abs(logRatio(other)) - Math.abs(logRatio(one)),
  ],
]);

function useOrder() {
  const { sort = "verdict" } = useQuery();
  return { column: sort.replace(/^-/, ""), reversed: sort.startsWith("-") };
}

function Heading({ name, look }: { name: string; look?: string }) {
  const { column, reversed } = useOrder();
  const ascending = ["workload", "verdict"].includes(name) !== reversed;
  const direction = ascending ? "ascending" : "descending";
  return (
    <th class={look} aria-sort={column === name ? direction : undefined}>
      <button
        type="button"
        onClick={() => amend({ sort: column === name && !reversed ? `-${name}` : name })}
      >
        {format.sentence(name)}
      </button>
    </th>
  );
}

function RatioRow({ row, all, axis }: { row: Listed; all: Row[]; axis: Axis }) {
  const key = [row.workload, row.size, row.metric, row.where].filter(Boolean).join(" ");
  const open = useQuery().open === key;
  const tone = toneOf(row.verdict);
  return (
    <>
      <tr class="ratio-row">
        <th>
          <button
            type="button"
            aria-expanded={open}
            onClick={() => amend({ open: open ? null : key })}
          >
            <span>
              {row.workload}{" "}
              <span class="quiet row-detail">{format.dotted(format.detail(row), row.where)}</span>
            </span>
          </button>
        </th>
        <td class="number quiet wide-only">{format.cost(row.base, row.unit)}</td>
        <td class="number wide-only">{format.cost(row.head, row.unit)}</td>
        <td class={["worse", "better"].includes(tone) ? `number strong ${tone}` : "number"}>
          {format.ratio(row.ratio)}
          <div class="verdict-word">{row.verdict}</div>
        </td>
        <td class={`interval-cell ${tone}`} title={format.interval(row)}>
          <Interval row={row} axis={axis} />
        </td>
        <td class="quiet nowrap interval-text">{format.interval(row)}</td>
        <td class="verdict-cell">
          <Pill word={row.verdict} />
        </td>
      </tr>
      {open && (
        <tr class="details-row">
          <td colSpan={7}>
            <RowDetails row={row} all={all} />
          </td>
        </tr>
      )}
    </>
  );
}

/** `all` has the other sizes of each row's workload. */
export function Ratios({ rows, all }: { rows: Listed[]; all: Row[] }) {
  const { column, reversed } = useOrder();
  const most = ROWS_IN_A_PAGE * usePages();
  const sorted = [...rows].sort(orders.get(column) ?? byName);
  if (reversed) sorted.reverse();
  const axis = ratioAxis(rows);
  return (
    <div class="ratios">
      <Scroll>
        <table>
          <thead>
            <tr>
              <Heading name="workload" />
              <Heading name="base" look="number wide-only" />
              <Heading name="head" look="number wide-only" />
              <Heading name="change" look="number" />
              <th class="interval-cell">
                <span class="unseen">Head over base</span>
                <AxisLabels axis={axis} />
              </th>
              <th class="interval-text">Interval</th>
              <Heading name="verdict" look="verdict-cell" />
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, most).map((row) => (
              <RatioRow
                key={format.dotted(row.workload, format.detail(row), row.where)}
                {...{ row, all, axis }}
              />
            ))}
          </tbody>
        </table>
      </Scroll>
      {rows.length > most && <More label="Show more rows" />}
      <p class="ruled footnote quiet small">
        A dot is head over base, a line is its interval, and the shade is the row's threshold.
      </p>
    </div>
  );
}
