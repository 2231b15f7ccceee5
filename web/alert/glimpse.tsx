// The worst change's series, around the alert.
import { useMemo } from "preact/hooks";
import { go, link } from "../lib/address";
import { useLoad } from "../lib/api";
import * as format from "../lib/format";
import { Card } from "../parts/layout";
import { Chart } from "../trend/chart";
import { type Line, layOut, loadLine } from "../trend/history";
import type { Alert } from "./types";

const REACH = 20;

function Around({ line, alert }: { line: Line; alert: Alert }) {
  const slots = useMemo(() => {
    const all = layOut([line]);
    const at = all.findIndex(({ cells }) =>
      cells[0]?.steps.some((step) => step.alert === alert.id),
    );
    return at < 0 ? all.slice(-2 * REACH) : all.slice(Math.max(0, at - REACH), at + REACH);
  }, [line]);
  const { series } = line;
  const href = link("/trend", { series: series.id });
  if (!slots.length) return null;
  return (
    <Card title="Trend" aside={<a href={href}>{format.detail(series) || series.workload}</a>}>
      <div class="glimpse">
        <Chart lines={[line]} slots={slots} log={false} height={170} onPick={() => go(href)} />
      </div>
    </Card>
  );
}

export function Glimpse({ alert }: { alert: Alert }) {
  const id = alert.changes[0]?.series;
  const { data, error } = useLoad(id ? `${id}` : null, () => loadLine(id ?? 0));
  if (data) return <Around line={data} alert={alert} />;
  return id && !error ? <div class="card glimpse-room" aria-busy="true" /> : null;
}
