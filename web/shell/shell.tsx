// The frame around every view: the project, the tabs and the account.
import type { ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { amend, go, link, useAddress } from "../lib/address";
import { type Loaded, useApi } from "../lib/api";
import { unique } from "../lib/lists";
import { Await, FirstRun, Notice } from "../parts/states";
import { useSession } from "./session";
import { Account, SignInForm } from "./sign-in";
import { switchTheme, useTheme } from "./theme";
import "./shell.css";

export interface View {
  path: string;
  label?: string;
  /** The path of the tab that stands for it. */
  under?: string;
  Content: ComponentType;
}

type Projects = Loaded<{ projects: { name: string }[] }>;

function NoProject({ projects }: { projects: Projects }) {
  const session = useSession();
  const first = projects.data?.projects[0]?.name;
  useLayoutEffect(() => {
    if (first) amend({ project: first });
  }, [first]);
  return (
    <Await loaded={first || !session ? {} : projects}>
      {() =>
        session?.name ? (
          <FirstRun project={session.project ?? "jdk"} />
        ) : (
          <Notice title="Sign in to see your projects">
            <p>This server has no public project.</p>
            <SignInForm />
          </Notice>
        )
      }
    </Await>
  );
}

function Guarded({ view }: { view: View }) {
  const [error] = useErrorBoundary((problem) => console.error(problem));
  return error ? (
    <Notice title="This view could not be drawn">
      <p role="alert">{String(error)}</p>
    </Notice>
  ) : (
    <view.Content />
  );
}

export function Shell({ views }: { views: View[] }) {
  const { pathname, searchParams } = useAddress();
  const project = searchParams.get("project");
  const projects: Projects = useApi("/api/v1/projects?limit=1000");
  const names = (projects.data?.projects ?? []).map(({ name }) => name);
  const view = views.find(({ path }) => path === pathname) ?? (views[0] as View);
  const otherTheme = useTheme() === "dark" ? "light" : "dark";
  const main = useRef<HTMLElement>(null);
  // The link that led here is gone, and the keyboard would start again from the top.
  const shown = useRef(pathname);
  useLayoutEffect(() => {
    if (shown.current !== pathname && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);
  return (
    <>
      <header class="top">
        <a class="skip" href="#main">
          Skip to the content
        </a>
        <a class="brand" href={link("/")}>
          <img src="/icon.svg" alt="" width="22" height="22" />
          tiperf
        </a>
        {project && (
          <select
            aria-label="Project"
            value={project}
            onChange={(event) =>
              go(link(view.under ?? view.path, { project: event.currentTarget.value }))
            }
          >
            {unique([...names, project]).map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        )}
        <nav aria-label="Views">
          {views
            .filter(({ label }) => label && project)
            .map(({ path, label }) => (
              <a key={path} href={link(path)} aria-current={path === (view.under ?? view.path)}>
                {label}
              </a>
            ))}
        </nav>
        <div class="line end">
          <button
            type="button"
            class="plain"
            aria-label={`Switch to the ${otherTheme} theme`}
            title={`Switch to the ${otherTheme} theme`}
            onClick={switchTheme}
          >
            <span class="half-moon" />
          </button>
          <Account />
        </div>
      </header>
      <main id="main" ref={main} tabIndex={-1}>
        {project ? (
          <Guarded key={`${pathname} ${project}`} view={view} />
        ) : (
          <NoProject projects={projects} />
        )}
      </main>
    </>
  );
}
