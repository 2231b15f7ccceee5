// Where the time went: the functions that hold the change, and all stacks as a flame graph.
import { useQuery } from "../lib/address";
import { percent } from "../lib/axis";
import { whole } from "../lib/format";
import type { Profile } from "../lib/types";
import { Select } from "../parts/controls";
import { Card, Table } from "../parts/layout";
import { Empty } from "../parts/states";
import { difference, nanoseconds } from "./figures";
import { Flame } from "./flame/flame";

function Functions({ culprits }: Profile) {
  const largest = Math.max(...culprits.map(({ base, head }) => Math.abs(head - base)));
  if (!culprits.length) return <Empty>No function moved by more than the sampling's error.</Empty>;
  return (
    <Table headings={["Function", ">Base", ">Head", ">Change", "~Share"]}>
      {culprits.map((culprit) => {
        const tone = culprit.head > culprit.base ? "worse" : "better";
        return (
          <tr key={culprit.function}>
            <th class="function" title={culprit.stack.replaceAll(";", "\n")}>
              <code>{culprit.function}</code>
            </th>
            <td class="number quiet">{nanoseconds(culprit.base)}</td>
            <td class="number">{nanoseconds(culprit.head)}</td>
            <td class={`number strong ${tone}`}>{difference(culprit)}</td>
            <td class={`share wide-only ${tone}`}>
              <i style={{ width: percent(Math.abs(culprit.head - culprit.base) / largest) }} />
            </td>
          </tr>
        );
      })}
    </Table>
  );
}

export function Culprits({ profiles }: { profiles: Profile[] }) {
  const chosen = useQuery().profile;
  const profile = profiles.find(({ workload }) => workload === chosen) ?? profiles[0];
  if (!profile)
    return (
      <Card title="Culprits">
        <Empty>
          No profile was taken. <code>tiperf compare --explain</code> takes one.
        </Empty>
      </Card>
    );
  const options = profiles.map(({ workload }): [string, string] => [workload, workload]);
  const aside = (
    <>
      <span class="quiet small">
        Own time for each operation
        {profile.size > 0 && `, at size ${whole(profile.size)}`}
      </span>
      {profiles.length > 1 && (
        <Select name="profile" label="Workload" options={options} value={profile.workload} />
      )}
    </>
  );
  return (
    <>
      <Card title="Culprits" aside={aside}>
        <Functions {...profile} />
      </Card>
      <Flame profile={profile} />
    </>
  );
}
