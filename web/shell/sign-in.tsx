import { useId, useRef, useState } from "preact/hooks";
import { sentence } from "../lib/format";
import { signIn, signOut, useSession } from "./session";

export function SignInForm() {
  const [problem, setProblem] = useState("");
  const id = useId();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const token = new FormData(event.target as HTMLFormElement).get("token");
    signIn(String(token).trim()).catch((error) => setProblem(error.message));
  }
  return (
    <form class="stack sign-in" onSubmit={submit}>
      <label for={id}>Token</label>
      <div class="line">
        <input id={id} name="token" type="password" autocomplete="current-password" required />
        <button type="submit" class="primary">
          Sign in
        </button>
      </div>
      {problem && (
        <p role="alert" class="worse">
          {sentence(problem)}.
        </p>
      )}
      <p class="quiet">
        On the server, <code>tiperf-server token create NAME --role read --role triage</code> makes
        one.
      </p>
    </form>
  );
}

export function SignInButton({ label = "Sign in" }) {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-label="Sign in">
        <div class="stack">
          <h2>Sign in</h2>
          <SignInForm />
          <div>
            <button type="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}

export function Account() {
  const session = useSession();
  if (!session) return null;
  if (session.name === null) return <SignInButton />;
  return (
    <>
      <span class="quiet account wide-only">{session.name}</span>
      <button type="button" onClick={signOut}>
        Sign out
      </button>
    </>
  );
}
