// The service itself: who measures, what waits, and what crashed.
import { link } from "../lib/address";
import { apiLink, call, useLoad, usePolling } from "../lib/api";
import * as format from "../lib/format";
import type { CheckIn, Job, Scope } from "../lib/types";
import { Command } from "../parts/copy";
import { Pill, Time } from "../parts/labels";
import { Card, PageHead, Table } from "../parts/layout";
import { Await, Empty } from "../parts/states";
import { Crashes } from "./crashes";
import { Jobs } from "./jobs";
import "./runners.css";

interface Runner extends Scope {
  runner: string;
  kinds: string[];
  seen: string;
}

const SILENT_AFTER_MS = 5 * 60_000;

async function load() {
  const jobs = (state: string, limit: number) =>
    call<{ jobs: Job[] }>(apiLink("jobs", { state, limit }));
  const [status, waiting, finished] = await Promise.all([
    call<{ check_ins: CheckIn[]; runners: Runner[] }>(apiLink("status")),
    jobs("queued,running", 1000),
    jobs("done,failed,cancelled", 15),
  ]);
  const queue = waiting.jobs.sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
  return { ...status, queue, finished: finished.jobs };
}

function Runners({ runners, queue }: { runners: Runner[]; queue: Job[] }) {
  const state = ({ runner, seen }: Runner) => {
    if (queue.some((job) => job.runner === runner && job.state === "running" && !job.place))
      return <Pill word="running" text="busy" />;
    const silent = Date.now() - Date.parse(seen) > SILENT_AFTER_MS;
    return silent ? <Pill word="incomplete" text="silent" /> : <Pill word="idle" />;
  };
  if (!runners.length)
    return (
      <Empty>
        None has asked for work. <code>tiperf work</code> confirms alerts, bisects them and measures
        pull requests.
      </Empty>
    );
  return (
    <Table headings={["Runner", "State", "On", "~Takes", "Asked"]}>
      {runners.map((one) => (
        <tr key={`${one.runner} ${format.scope(one)}`}>
          <th class="strong">{one.runner}</th>
          <td>{state(one)}</td>
          <td class="quiet">{format.scope(one)}</td>
          <td class="quiet wide-only">{one.kinds.join(", ")}</td>
          <td class="quiet">
            <Time time={one.seen} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

function CheckIns({ checkIns }: { checkIns: CheckIn[] }) {
  if (!checkIns.length)
    return (
      <Empty>
        None has checked in. <code>tiperf track</code> does so for each watch of tiperf.ini.
      </Empty>
    );
  return (
    <Table headings={["On", "State", "Checked in", "~Overdue"]}>
      {checkIns.map((one) => (
        <tr key={`${format.scope(one)} ${one.shard}`}>
          <th>
            {format.dotted(format.scope(one), !!one.shard && `shard ${one.shard}/${one.shards}`)}
            {one.error && <div class="worse small progress-text">{one.error}</div>}
          </th>
          <td>
            <Pill word={one.missed ? "missed" : one.failed ? "failed" : "on time"} />
          </td>
          <td class="quiet">
            <Time time={one.seen} />
          </td>
          <td class="quiet wide-only">
            <Time time={one.due} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

function Badge() {
  // Markdown ends an address at a bracket.
  const address = (path: string) =>
    location.origin + path.replaceAll("(", "%28").replaceAll(")", "%29");
  const image = apiLink("badge.svg");
  return (
    <Card title="Badge" aside={<img src={image} alt="The project's status badge" height="20" />}>
      <div class="padded stack">
        <Command text={`[![tiperf](${address(image)})](${address(link("/"))})`} />
        <p class="quiet small">
          For the README of a public project. Add <code>&branch=NAME</code> for one branch.
        </p>
      </div>
    </Card>
  );
}

export function RunnersView() {
  usePolling(10);
  return (
    <Await loaded={useLoad("status", load)}>
      {({ check_ins, runners, queue, finished }) => (
        <>
          <PageHead title="Runners and queue" data={apiLink("status")} table={apiLink("jobs")}>
            {format.dotted(
              format.count(new Set(runners.map(({ runner }) => runner)).size, "runner"),
              `${format.count(queue.length, "job")} in the queue`,
            )}
          </PageHead>
          <div class="halves">
            <Card title="Nightly runs">
              <CheckIns checkIns={check_ins} />
            </Card>
            <Card title="Runners">
              <Runners runners={runners} queue={queue} />
            </Card>
          </div>
          <Card title="Queue">
            {queue.length ? <Jobs jobs={queue} /> : <Empty>No job is waiting.</Empty>}
          </Card>
          {finished.length > 0 && (
            <Card title="Finished jobs">
              <Jobs jobs={finished} />
            </Card>
          )}
          <Crashes />
          <Badge />
        </>
      )}
    </Await>
  );
}
