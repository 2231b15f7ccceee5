// A pull request: each commit of it that was measured, on each machine.
import type { ComponentChildren } from "preact";
import { link, useQuery } from "../lib/address";
import { apiLink, useApi, usePolling } from "../lib/api";
import * as format from "../lib/format";
import type { Job } from "../lib/types";
import { isWebLink, Pill, Time } from "../parts/labels";
import { Card, Table } from "../parts/layout";
import { Await, Notice } from "../parts/states";

interface Pull {
  number: number;
  title: string | null;
  url: string | null;
  open: boolean | null;
  /** Newest first. */
  rounds: { head: string; held: boolean; created: string; jobs: Job[] }[];
}

export function Pulls() {
  const pulls = useApi<{ pulls: Pull[] }>(apiLink("pulls", { limit: 10 })).data?.pulls;
  if (!pulls?.length) return null;
  return (
    <Card title="Pull requests">
      <Table headings={["Pull request", "State", "~Commit", "~When"]}>
        {pulls.map(({ number, title, open, rounds: [round] }) => (
          <tr key={number}>
            <th>
              <a href={link("/compare", { pull: number })}>
                #{number} {title}
              </a>
            </th>
            <td>
              <Pill word={open ? "open" : "closed"} />
            </td>
            <td class="wide-only">
              <code>{format.revision(round?.head ?? "")}</code>
            </td>
            <td class="quiet wide-only">{round && <Time time={round.created} />}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

export function PullView(props: { number: string; show: (run: string) => ComponentChildren }) {
  const { run } = useQuery();
  const loaded = useApi<{ pulls: Pull[] }>(apiLink("pulls", { number: props.number }));
  const pull = loaded.data?.pulls[0];
  const jobs = (pull?.rounds ?? []).flatMap(({ head, jobs }) => jobs.map((job) => ({ head, job })));
  const newest = pull?.rounds[0];
  const shown = run ?? newest?.jobs.find((job) => job.run)?.run;
  usePolling(newest?.jobs.some(({ state }) => state === "queued" || state === "running") ? 5 : 0);
  return (
    <Await loaded={loaded}>
      {() => (
        <>
          {pull && (
            <Card
              title={`Pull request #${pull.number}: ${pull.title ?? ""}`}
              aside={isWebLink(pull.url) && <a href={pull.url}>Open on the forge</a>}
            >
              <nav class="tabs padded" aria-label="Measurements">
                {jobs.map(({ head, job }) => (
                  <a
                    key={job.id}
                    href={
                      job.run ? link("/compare", { pull: pull.number, run: job.run }) : undefined
                    }
                    aria-current={!!shown && job.run === shown}
                  >
                    {format.dotted(
                      format.revision(head),
                      format.machine(job),
                      !job.run && job.state,
                    )}
                  </a>
                ))}
              </nav>
            </Card>
          )}
          {shown ? (
            props.show(shown)
          ) : (
            <Notice title={`Pull request #${props.number} has no result yet`}>
              <p>
                {newest?.held
                  ? "It comes from a fork, and waits until someone with write access asks for it."
                  : "Its last commit has not been measured."}{" "}
                See the <a href={link("/runners")}>queue</a>.
              </p>
            </Notice>
          )}
        </>
      )}
    </Await>
  );
}
