// The last run of each branch and machine, and whether its runner has checked in since.
import { RunLink, RunResult } from "../compare/runs";
import { link } from "../lib/address";
import * as format from "../lib/format";
import { groupBy } from "../lib/lists";
import type { CheckIn, Run, Scope } from "../lib/types";
import { Pill, Time } from "../parts/labels";
import { Card, Table } from "../parts/layout";

export interface Night {
  scope: Scope;
  run?: Run;
  trouble?: string;
}

export function nightsOf(runs: Run[], checkIns: CheckIn[]): Night[] {
  const reports = groupBy(checkIns, format.scope);
  const lastRuns = groupBy(runs, format.scope);
  return [...groupBy<Scope, string>([...runs, ...checkIns], format.scope)].map(([key, [scope]]) => {
    const shards = reports.get(key) ?? [];
    const overdue = shards.some(({ missed }) => missed) ? "overdue" : undefined;
    const trouble = shards.some(({ failed }) => failed) ? "last night failed" : overdue;
    return { scope: scope as Scope, run: lastRuns.get(key)?.[0], trouble };
  });
}

export const Nights = ({ nights }: { nights: Night[] }) => (
  <Card title="Last runs">
    <Table headings={["Branch", "~Machine", "Revision", "Result", "~When"]}>
      {nights.map(({ scope, run, trouble }) => (
        <tr key={format.scope(scope)}>
          <th class="strong">
            {scope.branch}
            <div class="narrow-only quiet small">{format.machine(scope)}</div>
          </th>
          <td class="quiet wide-only">{format.machine(scope)}</td>
          <td>{run && <RunLink run={run} />}</td>
          <td>
            <div class="line">
              {trouble && (
                <a href={link("/runners")}>
                  <Pill word="failed" text={trouble} />
                </a>
              )}
              {run && <RunResult run={run} />}
            </div>
          </td>
          <td class="quiet wide-only">{run && <Time time={run.started} />}</td>
        </tr>
      ))}
    </Table>
  </Card>
);
