// All of a view's state lies in its address.
import { store } from "./store";

export type Query = Record<string, string | number | null | undefined>;

const address = store(new URL(location.href));
export const useAddress = address.use;
export const useQuery = () => Object.fromEntries(address.use().searchParams);
export const currentProject = () => address.get().searchParams.get("project") ?? "";

/** A path with the project and the values that are not empty. */
export function link(path: string, query: Query = {}) {
  const given = Object.entries({ project: currentProject(), ...query }).filter(
    ([, value]) => value != null && value !== "",
  );
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return given.length ? `${path}?${search.toString().replaceAll("%2C", ",")}` : path;
}

/** The present address with some values changed. */
export const amended = (changes: Query) =>
  link(address.get().pathname, { ...Object.fromEntries(address.get().searchParams), ...changes });

export function go(href: string, replace = false) {
  const moved = new URL(href, location.href).pathname !== location.pathname;
  history[replace ? "replaceState" : "pushState"](null, "", href);
  address.set(new URL(location.href));
  if (moved) scrollTo(0, 0);
}

/** Changes the view without a step for Back to undo. */
export const amend = (changes: Query) => go(amended(changes), true);

addEventListener("popstate", () => address.set(new URL(location.href)));

addEventListener("click", (event) => {
  const anchor = (event.target as Element).closest("a");
  const plain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  const isView = anchor?.origin === location.origin && !anchor.pathname.startsWith("/api/");
  if (!anchor || !plain || !isView || anchor.hash) return;
  event.preventDefault();
  go(anchor.href);
});
