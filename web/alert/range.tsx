// The revisions in which the change began, and how far the search among them has come.
import * as format from "../lib/format";
import type { Job } from "../lib/types";
import { isWebLink, Pill, Revision } from "../parts/labels";
import { Card, Facts } from "../parts/layout";
import { jobText } from "../runners/jobs";
import type { Alert } from "./types";

interface Props {
  alert: Alert;
  repository: string | null;
}

export const rangeLink = ({ alert, repository }: Props) =>
  isWebLink(repository) && alert.base_commit && alert.commit
    ? `${repository}/compare/${[alert.base_commit, alert.commit].map(encodeURIComponent).join("...")}`
    : null;

function Search({ alert, repository, job }: Props & { job?: Job }) {
  const running = job?.state === "running";
  const reported = (running ? null : alert.bisection?.steps) ?? job?.progress?.steps;
  const steps = Array.isArray(reported) ? reported : [];
  const expected = Math.max(Math.ceil(Math.log2(alert.commits ?? 1)), steps.length + 1);
  return (
    <div class="padded ruled stack">
      <div class="line">
        <h3>{job?.kind === "confirm" ? "Measuring again" : "Bisection"}</h3>
        <Pill word={job?.state ?? "done"} />
        {running && job.kind === "bisect" && (
          <span class="quiet small end">
            step {steps.length + 1} of about {expected}
          </span>
        )}
      </div>
      {running && job.kind === "bisect" && (
        <progress aria-label="Bisection" value={steps.length} max={expected} />
      )}
      {job && jobText(job) && <p class="quiet small">{jobText(job)}</p>}
      {steps.length > 0 && (
        <ol class="bisect-steps">
          {steps.map(({ revision, finding, ratio, reason }) => (
            <li key={revision}>
              <Revision name={revision} repository={repository} />
              <span>
                <Pill word={finding} />
              </span>
              <span class="quiet number" title={reason ?? undefined}>
                {format.ratio(ratio)}
              </span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export function Range({ alert, repository }: Props) {
  const { revision, base_revision, commits, bisection } = alert;
  if (!revision) return null;
  const named = (name: string, commit?: string | null, subject?: string | null) => (
    <div key={name}>
      <Revision {...{ name, commit, repository }} />
      {subject && <div>{subject}</div>}
    </div>
  );
  const href = rangeLink({ alert, repository });
  const span = !!commits && format.count(commits, "commit");
  const firstBad = bisection?.first_bad;
  const job = alert.jobs.filter(({ kind }) => kind === "bisect").at(-1) ?? alert.jobs.at(-1);
  return (
    <Card title="Range" aside={span && (href ? <a href={href}>{span}</a> : span)}>
      <div class="padded">
        <Facts
          facts={{
            Base: base_revision && named(base_revision, alert.base_commit),
            Head:
              firstBad !== alert.commit || !firstBad
                ? named(revision, alert.commit, alert.summary)
                : null,
            "First bad": firstBad && named(firstBad, null, bisection.subject),
            Author: bisection?.author,
            Suspects: bisection?.range?.suspects.map((one) =>
              named(one.revision, null, one.subject),
            ),
          }}
        />
      </div>
      {(job || bisection) && <Search {...{ alert, repository, job }} />}
    </Card>
  );
}
