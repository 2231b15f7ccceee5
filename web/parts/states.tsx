// What a view shows while it loads, when it fails and when it has nothing.
import type { ComponentChildren } from "preact";
import { currentProject } from "../lib/address";
import { type ApiError, type Loaded, refresh } from "../lib/api";
import { sentence } from "../lib/format";
import { SignInForm } from "../shell/sign-in";
import { Command, shellWord } from "./copy";
import { useTitle } from "./layout";

export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <section class="card notice stack">
      <h1>{title}</h1>
      {children}
    </section>
  );
}

function Failure({ error }: { error: ApiError }) {
  if (error.status === 401 || error.status === 403)
    return (
      <Notice title="Sign in to see this project">
        <p>
          Project <b>{currentProject()}</b> is private or does not exist. It needs a token that may
          read it.
        </p>
        <SignInForm />
      </Notice>
    );
  if (error.message.startsWith("there is no project")) return <FirstRun missing />;
  return (
    <Notice title={error.status === 404 ? "Not found" : "This could not be loaded"}>
      <p role="alert">{sentence(error.message)}.</p>
      <div>
        <button type="button" onClick={refresh}>
          Try again
        </button>
      </div>
    </Notice>
  );
}

export function Await<T>(props: { loaded: Loaded<T>; children: (data: T) => ComponentChildren }) {
  const { data, error } = props.loaded;
  if (error) return <Failure error={error} />;
  if (data) return <>{props.children(data)}</>;
  return (
    <p class="loading" role="status" aria-busy="true">
      Loading…
    </p>
  );
}

export const Empty = ({ children }: { children: ComponentChildren }) => (
  <p class="padded quiet">{children}</p>
);

export function FirstRun({ project = currentProject(), missing = false }) {
  const command = [
    `export TIPERF_SERVER=${shellWord(location.origin)}`,
    "export TIPERF_TOKEN=$(tiperf-server token create nightly)",
    `tiperf track OLD_JDK NEW_JDK --suite quick --project=${shellWord(project)}`,
  ];
  return (
    <Notice title={missing ? `There is no project ${project} yet` : "Nothing is measured yet"}>
      <p>This measures two JDKs side by side and posts the first run.</p>
      <Command text={command.join("\n")} />
      <p class="quiet">
        A JDK is a folder, an archive, <code>temurin:21</code> or <code>git:URL#BRANCH</code>. For
        results that you already have, use <code>tiperf import FILE</code>.
      </p>
    </Notice>
  );
}
