import { currentProject, link } from "../lib/address";
import { apiLink, useApi } from "../lib/api";
import * as format from "../lib/format";
import { CopyButton } from "../parts/copy";
import { Time } from "../parts/labels";
import { Card, Scroll } from "../parts/layout";
import { Await, Empty } from "../parts/states";
import { useSignedIn } from "../shell/session";

interface Crash {
  run: string;
  branch: string;
  machine: string;
  started: string;
  workload: string;
  revision: string;
  reason: string | null;
  crash_report: string;
}

const Report = ({ crash }: { crash: Crash }) => (
  <details class="padded">
    <summary>
      <b>{crash.workload}</b> on <code>{format.revision(crash.revision)}</code>{" "}
      <span class="quiet">
        {format.dotted(crash.reason, crash.branch, crash.machine)} · <Time time={crash.started} />
      </span>
    </summary>
    <div class="stack crash">
      <div class="line">
        <CopyButton text={crash.crash_report} />
        <a href={link("/compare", { run: crash.run, verdict: "failed" })}>See the run</a>
      </div>
      <Scroll>
        <pre>{crash.crash_report}</pre>
      </Scroll>
    </div>
  </details>
);

export function Crashes() {
  const signedIn = useSignedIn(currentProject());
  const loaded = useApi<{ crashes: Crash[] }>(signedIn ? apiLink("crashes") : null);
  return (
    <Card title="Crash reports">
      {signedIn === false ? (
        <Empty>Sign in to see crash reports.</Empty>
      ) : (
        <Await loaded={loaded}>
          {({ crashes }) => (
            <div class="rows">
              {!crashes.length && <Empty>No JVM has crashed lately.</Empty>}
              {crashes.map((crash) => (
                <Report key={`${crash.run} ${crash.workload} ${crash.revision}`} crash={crash} />
              ))}
            </div>
          )}
        </Await>
      )}
    </Card>
  );
}
