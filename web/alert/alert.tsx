// One alert: what moved, where in the history and in the code, and what to do about it.
import { Ratios } from "../compare/ratios";

import { currentProject, link, useQuery } from "../lib/address";
import { apiLink, useApi, usePolling } from "../lib/api";
import * as format from "../lib/format";
import { unique } from "../lib/lists";
import { Command, CopyButton } from "../parts/copy";
import { Pill, Time } from "../parts/labels";
import { Card, PageHead } from "../parts/layout";
import { Await, Empty } from "../parts/states";
import { useSignedIn } from "../shell/session";
import { Culprits } from "./culprits";
import { Glimpse } from "./glimpse";
import { Range } from "./range";
import { bugReport } from "./report";
import { Events, Triage } from "./triage";
import { type Alert, commandOf, type Evidence } from "./types";

interface Props {
  alert: Alert;
  evidence: Evidence;
}

function Changes({ alert, evidence: { comparison } }: Props) {
  const several = unique(alert.changes.map(format.machine)).length > 1;
  const rows = alert.changes.map((change) => {
    const measured = comparison?.rows.find(({ series }) => series === change.series);
    const where = format.dotted(
      several && format.machine(change),
      change.dismissed && "not confirmed",
      change.recovered && `recovered at ${format.revision(change.recovered)}`,
    );
    // The forks of another run would not add up to the change's own figures.
    const own = measured?.ratio === change.ratio || !change.run ? measured : undefined;
    return { ...own, ...change, where };
  });
  const whole = comparison && {
    run: comparison.head.run.id,
    ...(!comparison.paired && {
      revision: comparison.head.revision,
      base: comparison.base.run.id,
      base_revision: comparison.base.revision,
    }),
  };
  return (
    <Card
      title="What moved"
      aside={whole && <a href={link("/compare", whole)}>The whole comparison</a>}
    >
      <Ratios rows={rows} all={comparison?.rows ?? rows} />
    </Card>
  );
}

function Reasons({ alert }: { alert: Alert }) {
  const reasons = unique(
    alert.changes.flatMap(({ workload, reason }) => (reason ? `${workload}: ${reason}` : [])),
  );
  return (
    <Card title="Why it failed" aside={<a href={link("/runners")}>Crash reports</a>}>
      <div class="padded stack">
        {reasons.map((reason) => (
          <pre key={reason}>{reason}</pre>
        ))}
        {!reasons.length && <p class="quiet">Only those who are signed in see a fork's reason.</p>}
      </div>
    </Card>
  );
}

function Reproduce({ alert, evidence }: Props) {
  const command = commandOf(alert, evidence);
  const signedIn = useSignedIn(currentProject());
  return (
    <Card title="Reproduce">
      <div class="padded stack">
        {command ? (
          <Command text={command} />
        ) : (
          <p class="quiet">
            {signedIn
              ? "No stored run has a command that measures this again."
              : "Sign in to see the command, since it holds the JVM's arguments."}
          </p>
        )}
        <details>
          <summary class="quiet">The bug report as text</summary>
          <pre class="report">{bugReport(alert, evidence)}</pre>
        </details>
      </div>
    </Card>
  );
}

function Story({ alert, evidence }: Props) {
  const { comparison } = evidence;
  const worst = alert.changes[0]?.series;
  if (!worst)
    return (
      <Card title="What happened">
        <Empty>
          This alert has no changes of its own. See the{" "}
          <a href={link("/runners")}>runners and the queue</a>.
        </Empty>
      </Card>
    );
  return (
    <>
      <Changes alert={alert} evidence={evidence} />
      {alert.changes.some(({ run }) => !run) && (
        <p class="warning">
          A search of the history found this, so its ratios are those of the levels before and
          after, and not of one run.
        </p>
      )}
      {alert.kind === "failure" ? (
        <Reasons alert={alert} />
      ) : (
        <Culprits profiles={comparison?.profiles ?? []} />
      )}
      <Reproduce alert={alert} evidence={evidence} />
    </>
  );
}

export function AlertView() {
  const path = `alerts/${encodeURIComponent(useQuery().id ?? "0")}`;
  const loaded = useApi<Alert>(apiLink(path));
  const shown = useApi<Evidence>(apiLink(`${path}/evidence`));
  const [alert, evidence] = [loaded.data, shown.data];
  usePolling(alert?.jobs.some(({ state }) => state === "queued" || state === "running") ? 5 : 0);
  const both = {
    error: loaded.error ?? shown.error,
    data: alert && evidence && { alert, evidence },
  };
  return (
    <Await loaded={both}>
      {({ alert, evidence }) => (
        <>
          <PageHead
            title={alert.title}
            data={apiLink(path)}
            actions={<CopyButton label="Copy as bug report" text={bugReport(alert, evidence)} />}
          >
            <Pill word={alert.kind} />
            <Pill word={alert.state} />
            {alert.abandoned && <Pill word="abandoned" text="abandoned by a force-push" />}
            <span>
              Alert {alert.id} on {alert.branch}, opened <Time time={alert.opened} />
            </span>
          </PageHead>
          <div class="alert-body">
            <div class="column">
              <Story alert={alert} evidence={evidence} />
            </div>
            <div class="column">
              <Range alert={alert} repository={evidence.repository} />
              <Glimpse alert={alert} />
              <Triage key={alert.id} alert={alert} />
              <Events alert={alert} />
            </div>
          </div>
        </>
      )}
    </Await>
  );
}
