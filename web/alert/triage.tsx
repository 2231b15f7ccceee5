import { useState } from "preact/hooks";
import { currentProject } from "../lib/address";
import { apiLink, call, refresh } from "../lib/api";
import * as format from "../lib/format";
import { isWebLink, Time } from "../parts/labels";
import { Card, Facts } from "../parts/layout";
import { useSession, useSignedIn } from "../shell/session";
import { SignInButton } from "../shell/sign-in";
import { type Alert, STATES } from "./types";

type Edits = Partial<Record<"state" | "bug" | "note", string>>;

/** Only what was edited is sent, so that it does not undo what someone else has saved. */
function Form({ alert }: { alert: Alert }) {
  const [edits, setEdits] = useState<Edits>({});
  const [outcome, setOutcome] = useState({ text: "", tone: "" });
  const field = (name: keyof Edits) => ({
    value: edits[name] ?? alert[name] ?? "",
    onInput: (event: Event) => {
      setEdits({ ...edits, [name]: (event.target as HTMLInputElement).value });
      setOutcome({ text: "", tone: "" });
    },
  });
  async function save(event: SubmitEvent) {
    event.preventDefault();
    try {
      const body = JSON.stringify(edits);
      Object.assign(alert, await call(apiLink(`alerts/${alert.id}`), { method: "POST", body }));
      setEdits({});
      setOutcome({ text: "Saved", tone: "quiet" });
      refresh();
    } catch (error) {
      setOutcome({ text: format.sentence((error as Error).message), tone: "worse" });
    }
  }
  return (
    <form class="padded triage" onSubmit={save}>
      <label for="state">State</label>
      <select id="state" {...field("state")}>
        {STATES.map((state) => (
          <option key={state}>{state}</option>
        ))}
      </select>
      <label for="bug">Bug</label>
      <input id="bug" type="url" placeholder="https://" {...field("bug")} />
      <label for="note">Note</label>
      <textarea id="note" rows={2} {...field("note")} />
      <div class="line">
        <button type="submit" class="primary" disabled={!Object.keys(edits).length}>
          Save
        </button>
        <span role="status" class={outcome.tone}>
          {outcome.text}
        </span>
      </div>
    </form>
  );
}

export function Triage({ alert }: { alert: Alert }) {
  const signedIn = useSignedIn(currentProject());
  const allowed = useSession()?.may_triage && signedIn;
  const bug = isWebLink(alert.bug) && <a href={alert.bug}>{alert.bug.replace(/^.*\/(?=.)/, "")}</a>;
  return (
    <Card
      title="Triage"
      aside={allowed ? bug : !signedIn && <SignInButton label="Sign in to triage" />}
    >
      {allowed ? (
        <Form alert={alert} />
      ) : (
        <div class="padded stack">
          <Facts facts={{ State: alert.state, Bug: bug, Note: alert.note }} />
          {signedIn && (
            <p class="quiet small">To triage, sign in with a token that has that role.</p>
          )}
        </div>
      )}
    </Card>
  );
}

export const Events = ({ alert }: { alert: Alert }) => (
  <Card title="History">
    <ol class="padded stack small">
      {alert.events?.map(({ what, state, actor, happened }, at) => (
        <li key={at} class="line">
          <span>
            {format.sentence(what)}
            {what === "triaged" && ` as ${state}`}
            {actor && ` by ${actor}`}
          </span>
          <span class="quiet end">
            <Time time={happened} />
          </span>
        </li>
      ))}
    </ol>
  </Card>
);
