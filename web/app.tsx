// The page's frame: which project is shown, and who is reading.
import { render } from "preact";
import { getAll, type Project, savedToken } from "./api";
import { addressOf, type Loaded, navigate, useAddress, useLoaded } from "./hooks";
import { NoRuns, Overview } from "./overview";
import { Notice, Pending, signIn, TokenForm } from "./states";
import "./style.css";

function NoProject({ value, error }: Loaded<Project[]>) {
  if (!value) return <Pending error={error} />;
  if (savedToken()) return <NoRuns />;
  return (
    <Notice title="No project is public, so this page needs a token">
      <TokenForm />
    </Notice>
  );
}

function App() {
  const address = useAddress();
  const projects = useLoaded("projects", () => getAll<Project>("projects", {}));
  const names = projects.value?.map(({ name }) => name) ?? [];
  const project = address.get("project") || names[0];
  document.title = project ? `${project} · tiperf` : "tiperf";
  return (
    <>
      <nav>
        <img src="icon.svg" alt="" width="24" height="24" />
        <h1>tiperf</h1>
        {project && (
          <select
            aria-label="Project"
            value={project}
            onChange={(event) => navigate(addressOf({ project: event.currentTarget.value }))}
          >
            {[...new Set([...names, project])].map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        )}
        {savedToken() && (
          <button type="button" class="aside" onClick={() => signIn("")}>
            Sign out
          </button>
        )}
      </nav>
      <main>
        {project ? (
          <Overview key={project} project={project} series={address.get("series")} />
        ) : (
          <NoProject {...projects} />
        )}
      </main>
    </>
  );
}

render(<App />, document.body.appendChild(document.createElement("div")));
