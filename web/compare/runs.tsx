// The runs and pull requests that can be compared.
import { amend, link, useQuery } from "../lib/address";
import { apiLink, callPages, useLoad } from "../lib/api";
import * as format from "../lib/format";
import type { Run } from "../lib/types";
import { More, usePages } from "../parts/controls";
import { Pill, Tally, Time } from "../parts/labels";
import { Card, PageHead, Table } from "../parts/layout";
import { Await, FirstRun } from "../parts/states";
import { Pulls } from "./pull";

export const RunLink = ({ run }: { run: Run }) => (
  <a href={link("/compare", { run: run.id })}>
    <code>
      {[run.base_revision, run.revision]
        .flatMap((name) => (name ? format.revision(name) : []))
        .join(" → ") || "history"}
    </code>
  </a>
);

export const RunResult = ({ run }: { run: Run }) => (
  <>
    {run.shards && run.parts?.length !== run.shards && (
      <Pill word="incomplete" text={`${run.parts?.length} of ${run.shards} shards`} />
    )}
    {run.tally ? (
      <Tally tally={run.tally} />
    ) : (
      <span class="quiet">{run.purpose === "import" ? "imported" : "measured alone"}</span>
    )}
  </>
);

function Choice({ run, side }: { run: Run; side: "base" | "head" }) {
  const chosen = useQuery()[side];
  return (
    <td>
      {run.revision && (
        <input
          type="radio"
          name={side}
          aria-label={`${format.revision(run.revision)} as the ${side}`}
          checked={chosen === run.id}
          onChange={() => amend({ [side]: run.id })}
        />
      )}
    </td>
  );
}

export function RunsView() {
  const { base, head } = useQuery();
  const address = apiLink("runs", { limit: 50 });
  const pages = usePages();
  const loaded = useLoad(`${address} ${pages}`, () =>
    callPages<{ runs: Run[]; next: string | null }>(address, "runs", pages),
  );
  const action =
    base && head ? (
      <a class="button primary" href={link("/compare", { base, run: head })}>
        Compare the two
      </a>
    ) : (
      <span class="quiet small">Choose a base and a head</span>
    );
  return (
    <Await loaded={{ ...loaded, data: loaded.data ?? loaded.stale }}>
      {({ runs, next }) =>
        runs.length ? (
          <>
            <PageHead title="Compare" data={address}>
              Open a run for its own verdict, or set the heads of any two side by side.
            </PageHead>
            <Pulls />
            <Card title="Runs" aside={action}>
              <Table headings={["Base", "Head", "Revisions", "Result", "~Purpose", "~On", "~When"]}>
                {runs.map((run) => (
                  <tr key={run.id}>
                    <Choice run={run} side="base" />
                    <Choice run={run} side="head" />
                    <th>
                      <RunLink run={run} />
                      <div class="narrow-only quiet small">
                        {format.dotted(run.purpose, run.branch)}
                      </div>
                    </th>
                    <td>
                      <div class="line">
                        <RunResult run={run} />
                      </div>
                    </td>
                    <td class="quiet wide-only">{run.purpose}</td>
                    <td class="quiet wide-only">{format.scope(run)}</td>
                    <td class="quiet wide-only">
                      <Time time={run.started} />
                    </td>
                  </tr>
                ))}
              </Table>
              {next && <More label="Show earlier runs" />}
            </Card>
          </>
        ) : (
          <FirstRun />
        )
      }
    </Await>
  );
}
