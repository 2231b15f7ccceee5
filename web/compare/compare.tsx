// Two sides and their verdict. The server judges; this only shows.
import { useQuery } from "../lib/address";
import { apiLink, useApi } from "../lib/api";
import * as format from "../lib/format";
import { matcher, unique } from "../lib/lists";
import type { Comparison, Row } from "../lib/types";
import { Choices, optionsOf, Search, Select } from "../parts/controls";
import { Command } from "../parts/copy";
import { toneOf, VERDICTS } from "../parts/labels";
import { Card, PageHead } from "../parts/layout";
import { Await, Empty } from "../parts/states";
import { Costs } from "./costs";
import { PullView } from "./pull";
import { Ratios } from "./ratios";
import { RunsView } from "./runs";
import { Caveats, Sides } from "./sides";
import "./compare.css";

function Filtered({ rows }: { rows: Row[] }) {
  const query = useQuery();
  const matches = matcher(query.q);
  const found = rows.filter(
    (row) => (query.metric ?? row.metric) === row.metric && matches(row.workload, row.size),
  );
  const verdicts = VERDICTS.flatMap((verdict): [string, string][] => {
    const { length } = found.filter((row) => row.verdict === verdict);
    return length || verdict === query.verdict
      ? [[verdict, `${format.sentence(verdict)} ${length}`]]
      : [];
  });
  const metrics = optionsOf("All metrics", unique(rows.map(({ metric }) => metric)));
  const shown = found.filter(({ verdict }) => (query.verdict ?? verdict) === verdict);
  return (
    <section class="card" aria-label="Rows">
      <header class="line">
        <Choices
          name="verdict"
          label="Verdict"
          options={[["", `All ${found.length}`], ...verdicts]}
        />
        <div class="line end">
          {metrics.length > 2 && <Select name="metric" label="Metric" options={metrics} />}
          <Search label="Filter workloads" />
        </div>
      </header>
      {shown.length ? <Ratios rows={shown} all={rows} /> : <Empty>No row matches.</Empty>}
    </section>
  );
}

export function RunComparison({ run }: { run: string }) {
  const { base, base_revision, revision } = useQuery();
  const query = { base, base_revision, revision };
  const address = apiLink(`runs/${encodeURIComponent(run)}/comparison`, query);
  return (
    <Await loaded={useApi<Comparison>(address)}>
      {(comparison) => {
        const { headline, status, rows, reproduce, head } = comparison;
        const title =
          headline ?? (rows.length ? `Costs on ${head.revision}` : "An imported history");
        const tone = status && status !== "ok" ? toneOf(status) : undefined;
        return (
          <>
            <PageHead title={title} tone={tone} data={address}>
              {format.dotted(
                format.scope(head.run),
                comparison.paired && !!headline && "measured together, in turns",
              )}
            </PageHead>
            <Caveats comparison={comparison} />
            <Sides comparison={comparison} />
            {headline ? <Filtered rows={rows} /> : <Costs rows={rows} />}
            {reproduce && (
              <Card title="Reproduce">
                <div class="padded">
                  <Command text={reproduce} />
                </div>
              </Card>
            )}
          </>
        );
      }}
    </Await>
  );
}

export function CompareView() {
  const { run, pull } = useQuery();
  if (pull) return <PullView number={pull} show={(id) => <RunComparison run={id} />} />;
  return run ? <RunComparison run={run} /> : <RunsView />;
}
