// What stands in for content that is loading, missing or refused.
import type { ComponentChildren } from "preact";
import { ApiError, savedToken, saveToken } from "./api";

export function signIn(token: string) {
  saveToken(token);
  location.reload();
}

export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="card notice">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function TokenForm() {
  const submit = (event: Event) => {
    event.preventDefault();
    signIn(String(new FormData(event.target as HTMLFormElement).get("token")).trim());
  };
  return (
    <form onSubmit={submit}>
      <input name="token" type="password" aria-label="Token" required pattern="\s*[!-~]+\s*" />
      <button type="submit">Sign in</button>
      <p class="quiet">
        <code>tiperf-server token create NAME</code> makes a token. It stays in this tab.
      </p>
    </form>
  );
}

/** A load that has no value yet, or never will. */
export function Pending({ error }: { error?: Error }) {
  if (!error)
    return (
      <p class="quiet loading" aria-busy="true">
        Loading…
      </p>
    );
  const refused = error instanceof ApiError && [401, 403].includes(error.status);
  return (
    <Notice title={refused ? "This project needs a token" : "This could not be loaded"}>
      {(!refused || savedToken()) && (
        <p class="problem" role="alert">
          {error.message}
        </p>
      )}
      {refused && <TokenForm />}
    </Notice>
  );
}
