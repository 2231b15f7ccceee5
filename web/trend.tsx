// One series as a chart, and the picker for the others.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { get, type Paged, type Point, type Series } from "./api";
import {
  formatInterval,
  formatMachine,
  formatRevision,
  formatRow,
  formatValue,
  joinParts,
} from "./format";
import { addressOf, navigate, useLoaded } from "./hooks";
import { drawPlot } from "./plot";
import { Pending } from "./states";

function Readout({ point, unit }: { point: Point; unit: string }) {
  return (
    <p class="readout">
      <strong>{formatRevision(point.revision)}</strong>{" "}
      {point.value === null ? `no value (${point.outcome})` : formatValue(point.value, unit)}{" "}
      <span class="quiet">
        {joinParts(
          formatInterval(point.low, point.high, unit),
          `${point.forks} forks`,
          point.alert === null ? "" : `alert ${point.alert}`,
          point.marks.length ? `changed: ${point.marks.join(", ")}` : "",
          point.summary,
        )}
      </span>
    </p>
  );
}

function Chart({ series, points }: { series: Series; points: Point[] }) {
  const parent = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState<number | null>(null);
  useLayoutEffect(
    () => (parent.current ? drawPlot(parent.current, points, series.unit, setHovered) : undefined),
    [series, points],
  );
  const point = points.at(hovered ?? -1);
  return (
    <>
      <div ref={parent} role="img" aria-label={`${formatRow(series)}, by revision`} />
      {point && <Readout point={point} unit={series.unit} />}
      <p class="quiet key">
        The band is a 95% interval. A ring marks an alert, and a dashed line a change of host,
        kernel, arguments or workload.
      </p>
    </>
  );
}

function Picker({ project, shown, all }: { project: string; shown: string; all: Series[] }) {
  const groups = new Map<string, Series[]>();
  for (const series of all) {
    const name = joinParts(series.branch, formatMachine(series));
    groups.set(name, [...(groups.get(name) ?? []), series]);
  }
  return (
    <select
      class="aside"
      aria-label="Series"
      value={shown}
      onChange={(event) => navigate(addressOf({ project, series: event.currentTarget.value }))}
    >
      {[...groups].map(([name, members]) => (
        <optgroup key={name} label={name}>
          {members.map((series) => (
            <option key={series.id} value={series.id}>
              {formatRow(series)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

export function Trend(props: { project: string; shown: string; all: Series[] }) {
  const { project, shown } = props;
  const { value, error } = useLoaded(shown, async () => {
    const { series, points } = await get<Paged<"points", Point> & { series: Series }>(
      `series/${encodeURIComponent(shown)}`,
      { project },
    );
    return { series, points: points.filter((point) => !point.abandoned).reverse() };
  });
  return (
    <section class="card trend">
      <header>
        {value && (
          <div>
            <h2>{formatRow(value.series)}</h2>
            <span class="quiet">{joinParts(value.series.branch, formatMachine(value.series))}</span>
          </div>
        )}
        <Picker {...props} />
      </header>
      {!value && <Pending error={error} />}
      {value?.points.length === 0 && <p class="quiet">A force-push abandoned all its points.</p>}
      {value?.points[0] && <Chart key={shown} {...value} />}
    </section>
  );
}
