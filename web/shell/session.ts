// Who is signed in. The cookie is the server's, and no script can read it.
import { call, refresh } from "../lib/api";
import { store } from "../lib/store";

interface Session {
  name: string | null;
  project: string | null;
  may_triage: boolean;
}

const ADDRESS = "/api/v1/session";
const session = store<Session | undefined>(undefined);
export const useSession = session.use;

/** Undefined until the server has said. */
export function useSignedIn(project: string) {
  const current = useSession();
  return current && current.name !== null && (current.project ?? project) === project;
}

async function change(options: RequestInit) {
  session.set(await call<Session>(ADDRESS, options));
  refresh();
}

export const signIn = (token: string) =>
  change({ method: "POST", headers: { Authorization: `Bearer ${encodeURIComponent(token)}` } });

export const signOut = () => change({ method: "DELETE" });

call<Session>(ADDRESS).then(session.set, () =>
  session.set({ name: null, project: null, may_triage: false }),
);
