// Workloads by builds, as a heat map.
import { amend, link, useQuery } from "../lib/address";
import { apiLink, useApi } from "../lib/api";
import * as format from "../lib/format";
import { groupBy, matcher, unique } from "../lib/lists";
import type { Scope } from "../lib/types";
import { type Catalogue, covered, familyOf, useCatalogue } from "../lib/workloads";
import { Choices, More, optionsOf, Search, Select, usePages } from "../parts/controls";
import { PageHead, Scroll } from "../parts/layout";
import { Await, Empty, FirstRun } from "../parts/states";
import { arrange, type Cell, relativeCost } from "./grid";
import "./matrix.css";

interface Matrix {
  scopes: (Scope & { metrics: string[] })[];
  scope: Scope | null;
  cells: Cell[];
}

const ROWS_IN_A_PAGE = 300;
const FULL_HEAT = 10;

function heat(ratio: number | null, threshold: number, higherIsBetter?: boolean) {
  const tone = format.tone(ratio, threshold, higherIsBetter);
  if (!ratio || tone === "quiet") return {};
  const strength = Math.min(1, Math.abs(Math.log(ratio)) / Math.log(FULL_HEAT)) ** 0.75;
  const hue = tone === "worse" ? "hot" : "cold";
  return {
    background: `color-mix(in srgb, var(--${hue}) ${Math.round(strength * 75)}%, var(--card))`,
  };
}

function HeatCell({ cell, ratio }: { cell?: Cell; ratio: number | null }) {
  if (cell?.value == null)
    return <td class="quiet small">{!cell || cell.outcome === "ok" ? "–" : cell.outcome}</td>;
  const interval = format.interval(cell, (value) => format.cost(value, cell.unit));
  return (
    <td style={heat(ratio, cell.threshold, cell.higher_is_better)} title={interval}>
      {format.cost(cell.value, cell.unit)}
      <small>{ratio !== 1 && format.ratio(ratio)}</small>
    </td>
  );
}

function HeatMap({ cells, catalogue }: { cells: Cell[]; catalogue: Catalogue }) {
  const query = useQuery();
  const most = ROWS_IN_A_PAGE * usePages();
  const matches = matcher(query.q);
  const { builds, rows } = arrange(cells, query.sizes === "all");
  const family = ({ name }: (typeof rows)[0]) => familyOf(name.workload, catalogue);
  const found = rows
    .filter((row) =>
      matches(row.name.workload, family(row), covered(catalogue.get(row.name.workload))),
    )
    .sort((one, other) => family(one).localeCompare(family(other)));
  if (!found.length) return <Empty>No workload matches.</Empty>;
  return (
    <>
      <Scroll>
        <table class="matrix">
          <thead>
            <tr>
              <th scope="col">Workload</th>
              {builds.map(({ branch, revision }) => (
                <th key={`${branch} ${revision}`} scope="col" title={revision}>
                  {query.tips && <div class="quiet">{branch}</div>}
                  {format.revision(revision)}
                </th>
              ))}
            </tr>
          </thead>
          {[...groupBy(found.slice(0, most), family)].map(([title, members]) => (
            <tbody key={title}>
              <tr class="family-row">
                <th scope="rowgroup" colSpan={builds.length + 1}>
                  <span>{title}</span>
                </th>
              </tr>
              {members.map(({ name, cells }) => (
                <tr key={name.series}>
                  <th scope="row" title={catalogue.get(name.workload)?.description}>
                    <a class="ink" href={link("/trend", { series: name.series })}>
                      {name.workload}
                    </a>{" "}
                    <span class="quiet row-detail">{format.detail(name)}</span>
                  </th>
                  {cells.map((cell, at) => (
                    <HeatCell key={at} cell={cell} ratio={relativeCost(cells, at, query.against)} />
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </Scroll>
      {found.length > most && <More label="Show more workloads" />}
    </>
  );
}

function Controls({ scopes, scope }: Matrix) {
  const at = scopes.findIndex((one) => scope && format.scope(one) === format.scope(scope));
  const choose = (value: string) => {
    const { branch, machine, configuration } = scopes[Number(value)] ?? {};
    amend({ branch, machine, configuration });
  };
  const options = scopes.map((one, index): [string, string] => [`${index}`, format.scope(one)]);
  const metrics = optionsOf("Time and overhead", unique(scopes.flatMap(({ metrics }) => metrics)));
  return (
    <header class="line">
      {scopes.length > 1 && (
        <Select name="branch" label="Branch and machine" value={`${at}`} {...{ options, choose }} />
      )}
      {unique(scopes.map(({ branch }) => branch)).length > 1 && (
        <Choices
          name="tips"
          label="Builds"
          options={[
            ["", "This branch"],
            ["1", "Branch tips"],
          ]}
        />
      )}
      <Select name="metric" label="Metric" options={metrics} />
      <Select
        name="sizes"
        label="Sizes"
        options={[
          ["", "Largest size"],
          ["all", "All sizes"],
        ]}
      />
      <Select
        name="against"
        label="Reference"
        options={[
          ["", "Against the first build"],
          ["previous", "Against the build before"],
          ["best", "Against the best build"],
        ]}
      />
    </header>
  );
}

export function MatrixView() {
  const { branch, machine, configuration, metric, tips } = useQuery();
  const address = apiLink("matrix", { branch, machine, configuration, metric, tips });
  const loaded = useApi<Matrix>(address);
  const catalogue = useCatalogue();
  return (
    <Await loaded={{ ...loaded, data: catalogue && (loaded.data ?? loaded.stale) }}>
      {(matrix) =>
        matrix.scopes.length && catalogue ? (
          <>
            <PageHead
              title="JDK matrix"
              data={address}
              actions={<Search label="Search workloads, functions" />}
            >
              What one operation costs on each build
              {matrix.scope && `, on ${format.machine(matrix.scope)}`}
            </PageHead>
            <section class="card" aria-label="Matrix" aria-busy={!loaded.data || undefined}>
              <Controls {...matrix} />
              <HeatMap cells={matrix.cells} catalogue={catalogue} />
              <div class="line padded ruled quiet small">
                Columns come from different runs, so a colour is a hint and not a verdict.
                <span class="line end">
                  {FULL_HEAT}× better <i class="heat-scale" /> {FULL_HEAT}× worse
                </span>
              </div>
            </section>
          </>
        ) : (
          <FirstRun />
        )
      }
    </Await>
  );
}
