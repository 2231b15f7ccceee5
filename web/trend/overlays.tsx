// Which of a workload's series are drawn: its metrics, sizes, branches and machines.
import { amend, link, useQuery } from "../lib/address";
import * as format from "../lib/format";
import { toggled, unique } from "../lib/lists";
import type { Series } from "../lib/types";

export const MOST_LINES = 8;

const traits: Record<string, (series: Series) => string> = {
  Sizes: format.size,
  Branches: ({ branch }) => branch,
  Machines: format.machine,
};

const differences = (one: Series, other: Series) =>
  Object.keys(traits).filter((name) => traits[name]?.(one) !== traits[name]?.(other));

/** For each series, what tells it from the others. */
export function labelsOf(all: Series[]) {
  const namers = [({ workload }: Series) => workload, ...Object.values(traits)];
  const varying = namers.filter((name) => unique(all.map(name)).length > 1);
  return all.map((series) => format.dotted(...varying.map((name) => name(series))));
}

/** The same workload's other metrics, each at the size nearest to hand. */
export function Metrics({ own, relatives }: { own: Series; relatives: Series[] }) {
  const { from, to, last } = useQuery();
  const near = relatives.filter((one) => format.scope(one) === format.scope(own));
  const metrics = unique(["time", ...near.map(({ metric }) => metric)]).flatMap((metric) => {
    const those = near.filter((one) => one.metric === metric);
    return those.find(({ size }) => size === own.size) ?? those.slice(-1);
  });
  if (metrics.length < 2) return null;
  return (
    <nav class="tabs" aria-label="Metrics">
      {metrics.map((one) => (
        <a
          key={one.id}
          href={link("/trend", { series: one.id, from, to, last })}
          aria-current={one.metric === own.metric}
        >
          {format.sentence(format.metric(one))}
        </a>
      ))}
    </nav>
  );
}

export function Overlays({ shown, relatives }: { shown: Series[]; relatives: Series[] }) {
  const own = shown[0] as Series;
  const ids = shown.map(({ id }) => id);
  const alike = relatives.filter(({ metric, unit }) => metric === own.metric && unit === own.unit);
  const chip = (one: Series, text: string) => {
    const line = ids.indexOf(one.id);
    return (
      <button
        key={one.id}
        type="button"
        class="chip"
        aria-pressed={line >= 0}
        disabled={line < 0 && ids.length >= MOST_LINES}
        onClick={() => amend({ series: toggled(ids.join(","), `${one.id}`) || one.id, pick: null })}
      >
        <i class="swatch" style={line < 0 ? {} : { color: `var(--line-${line})` }} />
        {text}
      </button>
    );
  };
  // Another branch is often measured on another machine too.
  const groupOf = (one: Series) => differences(one, own)[0];
  const offered = alike.filter(
    (one) => one.size === own.size || differences(one, own).length === 1 || ids.includes(one.id),
  );
  const groups = Object.entries(traits).flatMap(([name, trait]) => {
    const members = offered.filter((one) => one.id === own.id || groupOf(one) === name);
    const text = (one: Series) =>
      format.dotted(...differences(one, own).map((other) => traits[other]?.(one))) || trait(one);
    return members.length > 1 ? [{ name, chips: members.map((one) => chip(one, text(one))) }] : [];
  });
  if (!groups.length) return null;
  return (
    <div class="line overlays padded ruled">
      {groups.map(({ name, chips }) => (
        <fieldset key={name} class="line" aria-label={name}>
          <span class="quiet small">{name}</span>
          {chips}
        </fieldset>
      ))}
    </div>
  );
}
