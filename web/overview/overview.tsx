// Is anything wrong? Alerts first, then the nights, then every series.
import { AlertRows } from "../alert/list";
import { link } from "../lib/address";
import { apiLink, useApi, usePolling } from "../lib/api";
import { count, dotted } from "../lib/format";
import type { AlertBrief, CheckIn, Run } from "../lib/types";
import { useCatalogue } from "../lib/workloads";
import { Card, PageHead } from "../parts/layout";
import { Await, FirstRun } from "../parts/states";
import { type Digest, Families } from "./families";
import { type Night, Nights, nightsOf } from "./nights";
import "./overview.css";

export interface Overview {
  alerts: AlertBrief[];
  runs: Run[];
  series: Digest[];
}

const MOST_ALERTS = 8;

function findings(alerts: AlertBrief[], nights: Night[]) {
  const bad = alerts.filter(({ kind }) => kind !== "improvement").length;
  const broken = nights.filter(({ trouble }) => trouble).length;
  return dotted(
    bad > 0 && count(bad, "open alert"),
    broken > 0 && `${count(broken, "nightly run")} did not finish`,
  );
}

export function OverviewView() {
  const address = apiLink("overview");
  const loaded = useApi<Overview>(address);
  const status = useApi<{ check_ins: CheckIn[] }>(apiLink("status"));
  const catalogue = useCatalogue();
  usePolling(60);
  return (
    <Await loaded={catalogue && status.data ? loaded : { error: status.error }}>
      {({ alerts, runs, series }) => {
        const nights = nightsOf(runs, status.data?.check_ins ?? []);
        if (!nights.length) return <FirstRun />;
        const gains = alerts.filter(({ kind }) => kind === "improvement").length;
        const branches = new Set(nights.map(({ scope }) => scope.branch)).size;
        return (
          <>
            <PageHead title={findings(alerts, nights) || "Nothing needs attention"} data={address}>
              {dotted(
                gains > 0 && count(gains, "improvement"),
                `${count(series.length, "series", "series")} on ${count(branches, "branch", "branches")}`,
              )}
            </PageHead>
            {alerts.length > 0 && (
              <Card
                title="Open alerts"
                aside={
                  <a href={link("/alerts")}>
                    {alerts.length > MOST_ALERTS
                      ? `${alerts.length - MOST_ALERTS} more`
                      : "All alerts"}
                  </a>
                }
              >
                <AlertRows alerts={alerts.slice(0, MOST_ALERTS)} />
              </Card>
            )}
            <Nights nights={nights} />
            {catalogue && <Families series={series} catalogue={catalogue} />}
          </>
        );
      }}
    </Await>
  );
}
