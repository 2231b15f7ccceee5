import { link } from "../lib/address";
import * as format from "../lib/format";
import type { Job } from "../lib/types";
import { Pill, Time } from "../parts/labels";
import { Table } from "../parts/layout";

/** Where a job stands, in words. */
export function jobText({ state, place, runner, progress, error, attempts }: Job) {
  const text = typeof progress?.text === "string" ? progress.text : null;
  return format.dotted(
    !!place && `Number ${place} in the queue`,
    state === "running" && format.dotted(text, runner && `runner ${runner}`),
    attempts > 1 && `attempt ${attempts}`,
    state !== "done" && error,
  );
}

function About({ job: { task, alert, run } }: { job: Job }) {
  const range = [task.base, task.head].map((end) => format.revision(end?.name ?? "")).join(" → ");
  return (
    <div class="line">
      {alert && <a href={link("/alert", { id: alert })}>Alert {alert}</a>}
      {task.pull && <a href={link("/compare", { pull: task.pull })}>#{task.pull}</a>}
      <a href={run ? link("/compare", { run }) : undefined} class={run ? "" : "ink"}>
        <code>{range}</code>
      </a>
    </div>
  );
}

export const Jobs = ({ jobs }: { jobs: Job[] }) => (
  <Table headings={["Job", "State", "Measures", "~On", "~Asked"]}>
    {jobs.map((job) => (
      <tr key={job.id}>
        <th class="nowrap">
          {job.kind} <span class="quiet">{job.id}</span>
        </th>
        <td>
          <Pill word={job.state} />
        </td>
        <td>
          <About job={job} />
          <div class="quiet small progress-text">{jobText(job)}</div>
        </td>
        <td class="quiet wide-only">{format.scope(job)}</td>
        <td class="quiet wide-only">
          <Time time={job.created} />
        </td>
      </tr>
    ))}
  </Table>
);
