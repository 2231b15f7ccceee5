// One series over its revisions, with others laid over it.
import { useMemo } from "preact/hooks";
import { amend, amended, go, link, useQuery } from "../lib/address";
import { apiLink, useLoad } from "../lib/api";
import * as format from "../lib/format";
import { unique } from "../lib/lists";
import { useCatalogue } from "../lib/workloads";
import { Choices, usePages } from "../parts/controls";
import { PageHead } from "../parts/layout";
import { Await, Empty } from "../parts/states";
import { Chart, type Spot } from "./chart";
import { ChooseSeries } from "./choose";
import { type Line, layOut, loadLine } from "./history";
import { labelsOf, Metrics, MOST_LINES, Overlays } from "./overlays";
import { Points } from "./points";

const SPANS = [30, 100, 365];

/** The slots between the address's `from` and `to`, or else its `last` few, and ways to zoom. */
function useZoom(lines: Line[]) {
  const { from, to, last: latest, abandoned } = useQuery();
  const all = useMemo(() => layOut(lines, !!abandoned), [lines, abandoned]);
  const asked = from || to ? all.findIndex(({ key }) => key === from) : all.length - Number(latest);
  const start = asked > 0 && asked < all.length ? Math.floor(asked) : 0;
  const end = all.findIndex(({ key }, at) => at >= start && key === to) + 1 || all.length;
  const slots = useMemo(() => all.slice(start, end), [all, start, end]);
  // An end that is left open takes in the revisions still to come.
  const keyInside = (at: number) => (at > 0 && at < all.length - 1 ? all[at]?.key : null);
  const zoom = (first: number, last: number) =>
    last > first &&
    go(amended({ last: null, from: keyInside(start + first), to: keyInside(start + last) }));
  const spans = SPANS.filter((span) => span < all.length).map((span): [string, string] => [
    `${span}`,
    `Last ${span}`,
  ]);
  return { slots, zoom, spans, zoomed: !!(from || to) };
}

function Trend({ lines }: { lines: Line[] }) {
  const query = useQuery();
  const pages = usePages();
  const { slots, zoom, spans, zoomed } = useZoom(lines);
  const first = lines[0] as Line;
  const shown = lines.map(({ series }) => series);
  const labels = labelsOf(shown);
  const { series } = first;
  const has = (test: (point: Line["points"][0]) => unknown) =>
    lines.some(({ points }) => points.some(test));
  const anchored = has((point) => point.anchor_ratio);
  const relative = anchored && query.values === "anchor";
  const mayLog = relative || series.metric !== "growth";

  const nameOf = ({ slot, line }: Spot) => `${shown[line]?.id}:${slots[slot]?.key}`;
  const pickedLine = shown.findIndex(({ id }) => query.pick?.startsWith(`${id}:`));
  const pickedSlot = slots.findIndex(
    (_, slot) => nameOf({ slot, line: pickedLine }) === query.pick,
  );
  const picked = pickedSlot < 0 ? undefined : { slot: pickedSlot, line: pickedLine };
  const pointAt = (spot?: Spot) => spot && slots[spot.slot]?.cells[spot.line]?.point;
  function pick(spot: Spot) {
    if (!pointAt(spot)) return;
    if (!picked || nameOf(spot) === query.pick)
      return amend({ pick: picked ? null : nameOf(spot) });
    const [base, head] = [picked, spot].sort((one, other) => one.slot - other.slot).map(pointAt);
    amend({ pick: null });
    go(
      link("/compare", {
        base: base?.run,
        base_revision: base?.revision,
        run: head?.run,
        revision: head?.revision,
      }),
    );
  }

  const history = apiLink(`series/${series.id}/history`, {
    with: shown
      .slice(1)
      .map(({ id }) => id)
      .join(","),
  });
  return (
    <>
      <PageHead title={series.workload} data={history}>
        {format.dotted(
          useCatalogue()?.get(series.workload)?.description,
          lines.length > 1 ? format.metric(series) : format.detail(series),
          format.scope(series),
          series.higher_is_better && "higher is better",
        )}
      </PageHead>
      <section class="card" aria-label="Chart">
        <header class="line">
          <Metrics own={series} relatives={first.relatives} />
          <div class="line end">
            {zoomed && (
              <button type="button" onClick={() => go(amended({ from: null, to: null }))}>
                Reset zoom
              </button>
            )}
            {!zoomed && spans.length > 0 && (
              <Choices name="last" label="Revisions" options={[...spans, ["", "All"]]} />
            )}
            {lines.some(({ next }) => next) && (
              <button type="button" onClick={() => amend({ pages: pages + 1 })}>
                Load earlier points
              </button>
            )}
            {has((point) => point.abandoned) && (
              <Choices
                name="abandoned"
                label="Commits"
                options={[
                  ["", "On the branch"],
                  ["1", "Abandoned too"],
                ]}
              />
            )}
            {anchored && (
              <Choices
                name="values"
                label="Values"
                options={[
                  ["", "Absolute"],
                  ["anchor", "Relative to anchor"],
                ]}
              />
            )}
            {mayLog && (
              <Choices
                name="scale"
                label="Scale"
                options={[
                  ["", "Linear"],
                  ["log", "Log"],
                ]}
              />
            )}
          </div>
        </header>
        <div class="padded stack">
          {slots.length ? (
            <Chart
              {...{ lines, labels, slots, relative, picked }}
              log={mayLog && query.scale === "log"}
              height={380}
              onPick={pick}
              onZoom={zoom}
              onEscape={() => amend(picked ? { pick: null } : { from: null, to: null })}
            />
          ) : (
            <Empty>This series has no points on the branch.</Empty>
          )}
          <div class="line small quiet">
            <span role="status" class={picked && "ink strong"}>
              {picked
                ? `Picked ${format.revision(pointAt(picked)?.revision ?? "")}. Pick a second point to compare.`
                : "Drag to zoom. Pick two points to compare them."}
            </span>
            <span class="wide-only">Keys: arrows, Enter, + and −, Esc.</span>
            <ul class="line end key">
              <li class="key-band">95% interval</li>
              <li class="key-step">step</li>
              <li class="key-setting">machine or setup changed</li>
              <li class="key-gap">failed or missing</li>
            </ul>
          </div>
        </div>
        <Overlays shown={shown} relatives={first.relatives} />
      </section>
      <Points line={first} label={labels[0]} slots={slots} relative={relative} />
    </>
  );
}

export function TrendView() {
  const ids = unique(useQuery().series?.split(",") ?? []).slice(0, MOST_LINES);
  const pages = usePages();
  const loaded = useLoad(ids.length ? `${ids} ${pages}` : null, async () => {
    const lines = await Promise.all(ids.map((id) => loadLine(id, pages)));
    return lines.filter(({ series }) => series.unit === lines[0]?.series.unit);
  });
  if (!ids.length) return <ChooseSeries />;
  return (
    <Await loaded={{ ...loaded, data: loaded.data ?? loaded.stale }}>
      {(lines) => <Trend lines={lines} />}
    </Await>
  );
}
