// The list of alerts, each with its changes, worst first.
import { useState } from "preact/hooks";
import type { Alert, Change } from "./api";
import {
  formatInterval,
  formatMachine,
  formatRatio,
  formatRevision,
  formatSize,
  formatTime,
  formatValue,
  joinParts,
} from "./format";
import { addressOf, navigate } from "./hooks";

const FIRST_CHANGES = 8;

interface View {
  project: string;
  shown: string;
}

function ChangeRow({ change, project, shown }: View & { change: Change }) {
  const series = String(change.series);
  const address = addressOf({ project, series });
  const show = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(address);
    scrollTo({ top: 0 });
  };
  return (
    <tr aria-current={series === shown}>
      <td>
        <a href={address} onClick={show}>
          {change.workload}
        </a>
      </td>
      <td>{formatSize(change)}</td>
      <td>{change.metric}</td>
      <td class="number">{formatValue(change.base, change.unit)}</td>
      <td class="number">{formatValue(change.head, change.unit)}</td>
      <td class="number worse">{formatRatio(change)}</td>
      <td class="quiet">{formatInterval(change.low, change.high, "ratio")}</td>
      <td>{change.verdict}</td>
      <td class="quiet">{formatMachine(change)}</td>
    </tr>
  );
}

export function AlertCard({ alert, ...view }: View & { alert: Alert }) {
  const [count, setCount] = useState(FIRST_CHANGES);
  return (
    <article class="card">
      <header>
        <h3>
          {formatRevision(alert.revision)}{" "}
          <span class="quiet">against {formatRevision(alert.base_revision)}</span>
        </h3>
        <span class="state">{alert.state}</span>
        {alert.abandoned && <span class="state">abandoned</span>}
        <span class="quiet aside">
          {joinParts(`Alert ${alert.id}`, alert.branch, formatTime(alert.opened))}
        </span>
      </header>
      {alert.summary && <p>{alert.summary}</p>}
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <th>Workload</th>
              <th>Size</th>
              <th>Metric</th>
              <th class="number">Base</th>
              <th class="number">Head</th>
              <th class="number">Ratio</th>
              <th>Interval</th>
              <th>Verdict</th>
              <th>Machine</th>
            </tr>
          </thead>
          <tbody>
            {alert.changes.slice(0, count).map((change) => (
              <ChangeRow key={change.series} change={change} {...view} />
            ))}
          </tbody>
        </table>
      </div>
      {alert.changes.length > count && (
        <button type="button" onClick={() => setCount(Infinity)}>
          Show all {alert.changes.length} changes
        </button>
      )}
    </article>
  );
}
