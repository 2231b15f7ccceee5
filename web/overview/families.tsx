// Sparklines by JVMTI family. The server sends the largest recent change first.
import { amend, link, useQuery } from "../lib/address";
import * as format from "../lib/format";
import { groupBy, matcher, unique } from "../lib/lists";
import type { Series } from "../lib/types";
import { type Catalogue, familyOf } from "../lib/workloads";
import { More, optionsOf, Search, Select, usePages } from "../parts/controls";
import { Card } from "../parts/layout";
import { Empty } from "../parts/states";
import { Sparkline } from "./sparkline";

export interface Digest extends Series {
  threshold: number;
  latest: number | null;
  change: number | null;
  recent: (number | null)[];
}

const [ROWS_IN_A_CARD, ROWS_IN_A_PAGE, CARDS_IN_A_PAGE] = [4, 120, 24];
const FILTERS = { branch: "branches", machine: "machines", metric: "metrics" } as const;

/** A small card gives each workload a row before it gives any a second. */
function leading(members: Digest[], rows: number) {
  const firsts = [...groupBy(members, ({ workload }) => workload).values()].map(([first]) => first);
  const chosen = unique([...firsts, ...members]).slice(0, rows);
  return members.filter((one) => chosen.includes(one));
}

function SeriesRow({ series, where }: { series: Digest; where: string }) {
  const { workload, change, threshold, recent, latest } = series;
  const tone = format.tone(change, threshold, series.higher_is_better);
  const level = recent.find((value) => value !== null) ?? 0;
  const least = series.metric === "growth" ? 1 : Math.abs(level) * (threshold - 1) * 4;
  const detail = format.dotted(format.detail(series), where);
  return (
    <li>
      <a class={`spark-row ${tone}`} href={link("/trend", { series: series.id })}>
        <span class="ink" title={workload}>
          {workload}
        </span>
        <span class="quiet small" title={detail}>
          {detail}
        </span>
        <Sparkline values={recent} least={least} />
        <span class="number strong">{format.ratio(change)}</span>
        <span class="number quiet small">
          {latest === null && recent.length ? "no value" : format.cost(latest, series.unit)}
        </span>
      </a>
    </li>
  );
}

export function Families({ series, catalogue }: { series: Digest[]; catalogue: Catalogue }) {
  const query = useQuery();
  const pages = usePages();
  const matches = matcher(query.q);
  const keys = Object.keys(FILTERS) as (keyof typeof FILTERS)[];
  const found = series.filter((one) => {
    const known = catalogue.get(one.workload);
    return (
      keys.every((key) => !query[key] || query[key] === one[key]) &&
      matches(one.workload, one.size, one.metric, known?.family, known?.functions, known?.events)
    );
  });
  const varying = (["branch", "configuration", "machine"] as const).filter((key) =>
    found.some((one) => one[key] !== found[0]?.[key]),
  );
  const families = [...groupBy(found, ({ workload }) => familyOf(workload, catalogue))].filter(
    ([name]) => !query.family || query.family === name,
  );
  const alone = families.length === 1;
  const rows = alone ? ROWS_IN_A_PAGE * pages : ROWS_IN_A_CARD;
  return (
    <>
      <div class="line section-head">
        <h2>Series, by recent change</h2>
        <div class="line end">
          {query.family && (
            <button type="button" onClick={() => amend({ family: null, pages: null })}>
              All families
            </button>
          )}
          {keys.map((key) => {
            const values = unique(series.map((one) => one[key])).sort();
            const options = optionsOf(`All ${FILTERS[key]}`, values);
            const label = format.sentence(key);
            return values.length > 1 && <Select key={key} name={key} {...{ label, options }} />;
          })}
          <Search label="Search workloads, functions" />
        </div>
      </div>
      {!families.length && (
        <div class="card">
          <Empty>No series matches.</Empty>
        </div>
      )}
      <div class={alone ? "family" : "families"}>
        {families.slice(0, CARDS_IN_A_PAGE * pages).map(([name, members]) => (
          <Card
            key={name}
            title={name}
            aside={
              !alone &&
              members.length > rows && (
                <a class="small" href={link(location.pathname, { ...query, family: name })}>
                  All {members.length}
                </a>
              )
            }
          >
            <ul>
              {(alone ? members.slice(0, rows) : leading(members, rows)).map((one) => (
                <SeriesRow
                  key={one.id}
                  series={one}
                  where={format.dotted(...varying.map((key) => one[key]))}
                />
              ))}
            </ul>
            {alone && members.length > rows && <More label="Show more series" />}
          </Card>
        ))}
      </div>
      {families.length > CARDS_IN_A_PAGE * pages && <More label="Show more families" />}
    </>
  );
}
