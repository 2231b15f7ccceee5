import { RunLink, RunResult } from "../compare/runs";
import { link } from "../lib/address";
import * as format from "../lib/format";
import type { Run, Scope } from "../lib/types";
import { Pill, Time } from "../parts/labels";
import { Card, Table } from "../parts/layout";

export interface Night extends Scope {
  seen: string | null;
  missed: boolean;
  failed: boolean;
  run: Run | null;
}

export const Nights = ({ nights }: { nights: Night[] }) => (
  <Card title="Last runs">
    <Table headings={["Branch", "~Machine", "Revision", "Result", "~When"]}>
      {nights.map((night) => (
        <tr key={format.scope(night)}>
          <th class="strong">
            {night.branch}
            <div class="narrow-only quiet small">{format.machine(night)}</div>
          </th>
          <td class="quiet wide-only">{format.machine(night)}</td>
          <td>{night.run && <RunLink run={night.run} />}</td>
          <td>
            <div class="line">
              {(night.missed || night.failed) && (
                <a href={link("/runners")}>
                  <Pill word="failed" text={night.failed ? "last night failed" : "overdue"} />
                </a>
              )}
              {night.run && <RunResult run={night.run} />}
            </div>
          </td>
          <td class="quiet wide-only">{night.run && <Time time={night.run.started} />}</td>
        </tr>
      ))}
    </Table>
  </Card>
);
