import { link, useQuery } from "../lib/address";
import { apiLink, callPages, useLoad } from "../lib/api";
import * as format from "../lib/format";
import type { AlertBrief } from "../lib/types";
import { Choices, More, usePages } from "../parts/controls";
import { Pill, Time } from "../parts/labels";
import { PageHead } from "../parts/layout";
import { Await, Empty } from "../parts/states";
import { STATES } from "./types";
import "./alert.css";

export const AlertRows = ({ alerts }: { alerts: AlertBrief[] }) => (
  <ul class="rows">
    {alerts.map(({ id, kind, title, branch, summary, state, opened }) => (
      <li key={id} class="alert-row">
        <span>
          <Pill word={kind} />
        </span>
        <div>
          <a class="ink strong" href={link("/alert", { id })}>
            {title}
          </a>
          <div class="quiet small">{format.dotted(`Alert ${id}`, branch, summary)}</div>
        </div>
        <span class="line quiet small">
          {state !== "open" && <Pill word={state} />}
          <Time time={opened} />
        </span>
      </li>
    ))}
  </ul>
);

export function AlertsView() {
  const address = apiLink("alerts", { state: useQuery().state, limit: 50 });
  const pages = usePages();
  const loaded = useLoad(`${address} ${pages}`, () =>
    callPages<{ alerts: AlertBrief[]; next: string | null }>(address, "alerts", pages),
  );
  const states = STATES.map((state): [string, string] => [state, format.sentence(state)]);
  const feed = (
    <a class="button" href={apiLink("feed")}>
      Feed
    </a>
  );
  return (
    <Await loaded={{ ...loaded, data: loaded.data ?? loaded.stale }}>
      {({ alerts, next }) => (
        <>
          <PageHead title="Alerts" data={address} actions={feed}>
            Each groups the changes that began in one range of revisions.
          </PageHead>
          <section class="card" aria-label="Alerts" aria-busy={!loaded.data || undefined}>
            <header class="line">
              <Choices name="state" label="State" options={[["", "All"], ...states]} />
            </header>
            {alerts.length ? <AlertRows alerts={alerts} /> : <Empty>There is no such alert.</Empty>}
            {next && <More label="Show earlier alerts" />}
          </section>
        </>
      )}
    </Await>
  );
}
