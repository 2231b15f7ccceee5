// One project: a series on top, and the alerts below it.
import { useState } from "preact/hooks";
import { AlertCard } from "./alerts";
import { type Alert, get, getAll, type Paged, type Series } from "./api";
import { useLoaded } from "./hooks";
import { Notice, Pending } from "./states";
import { Trend } from "./trend";

const getAlerts = (query: Record<string, string>) =>
  get<Paged<"alerts", Alert>>("alerts", { ...query, limit: "20" });

interface View {
  project: string;
  shown: string;
}

function AlertPage({ page, ...view }: View & { page: Paged<"alerts", Alert> }) {
  const [expanded, setExpanded] = useState(false);
  return (
    <>
      {page.alerts.map((alert) => (
        <AlertCard key={alert.id} alert={alert} {...view} />
      ))}
      {page.next && expanded && <OlderAlerts after={page.next} {...view} />}
      {page.next && !expanded && (
        <button type="button" onClick={() => setExpanded(true)}>
          Older alerts
        </button>
      )}
    </>
  );
}

function OlderAlerts({ after, ...view }: View & { after: string }) {
  const { value, error } = useLoaded(after, () => getAlerts({ project: view.project, after }));
  return value ? <AlertPage page={value} {...view} /> : <Pending error={error} />;
}

export function NoRuns() {
  return (
    <Notice title="No runs yet">
      <p>With TIPERF_SERVER and TIPERF_TOKEN set, this measures two JDKs and posts the result:</p>
      <pre>tiperf track --project NAME OLD_JDK NEW_JDK</pre>
    </Notice>
  );
}

export function Overview({ project, series }: { project: string; series: string | null }) {
  const { value, error } = useLoaded(project, () =>
    Promise.all([getAlerts({ project }), getAll<Series>("series", { project })]),
  );
  if (!value) return <Pending error={error} />;
  const [page, all] = value;
  if (!all[0]) return <NoRuns />;
  const shown = series ?? String(page.alerts[0]?.changes[0]?.series ?? all[0].id);
  return (
    <>
      <Trend project={project} shown={shown} all={all} />
      <h2>Alerts</h2>
      {page.alerts.length === 0 && <p class="card quiet">No alerts: no revision has regressed.</p>}
      <AlertPage page={page} project={project} shown={shown} />
    </>
  );
}
