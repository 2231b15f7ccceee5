// What the two sides are, and what a reader must know before trusting their verdict.
import { link } from "../lib/address";
import * as format from "../lib/format";
import type { Comparison, Side, Subject } from "../lib/types";
import { Revision, Time } from "../parts/labels";
import { Facts } from "../parts/layout";

export function Caveats({ comparison }: { comparison: Comparison }) {
  const { paired, headline, base, head, subjects } = comparison;
  const { shards, parts } = head.run;
  return (
    <>
      {headline && !paired && subjects.length > 0 && (
        <p class="warning">
          <b>The two sides were not measured together,</b> so a change in the machine looks like a
          change in the subject.
          {base.run.machine !== head.run.machine && " They come from different machines."}
          {subjects.some(({ revision }) => !revision) &&
            " An imported value has no forks, so its row cannot be decided."}
        </p>
      )}
      {shards && parts && parts.length < shards && (
        <p class="warning">
          Only {parts.length} of this run's {shards} shards have arrived.
        </p>
      )}
    </>
  );
}

/** The line of `java -version` that names the build. */
const buildOf = (version = "") => version.split("\n").find((line) => line.includes("Runtime"));

function SideCard({ name, side, subject }: { name: string; side: Side; subject?: Subject }) {
  const { run, revision } = side;
  const flags = [subject?.agent, ...(subject?.arguments ?? [])].filter(Boolean).join(" ");
  return (
    <section class="card padded stack" aria-label={name}>
      <div class="line">
        <i class={`side-mark ${name.toLowerCase()}`} />
        <h2>{name}</h2>
        <Revision
          name={revision ?? ""}
          commit={subject?.revision?.commit}
          repository={run.repository}
        />
        <a class="end small" href={link("/compare", { run: run.id })}>
          {run.purpose} run, <Time time={run.started} />
        </a>
      </div>
      <Facts
        facts={{
          Commit: subject?.revision?.summary,
          Build: buildOf(subject?.version),
          On: format.scope(run),
          Flags: flags && <code>{flags}</code>,
        }}
      />
    </section>
  );
}

export function Sides({ comparison: { base, head, subjects } }: { comparison: Comparison }) {
  if (!head.revision) return null;
  return (
    <div class="halves">
      {base.revision && <SideCard name="Base" side={base} subject={subjects[0]} />}
      <SideCard name="Head" side={head} subject={subjects.at(-1)} />
    </div>
  );
}
