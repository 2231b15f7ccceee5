// Calls to the server, and the hook that loads a view's data.
import { useLayoutEffect, useState } from "preact/hooks";
import { link, type Query } from "./address";
import { store } from "./store";

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const apiLink = (path: string, query?: Query) => link(`/api/v1/${path}`, query);

export async function call<T>(address: string, options: RequestInit = {}): Promise<T> {
  const headers = { "X-Tiperf-Page": "1", ...options.headers };
  const response = await fetch(address, { ...options, headers }).catch(() => {
    throw new ApiError("the server cannot be reached", 0);
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  throw new ApiError(body?.error ?? `the server answered ${response.status}`, response.status);
}

/** Up to `pages` pages of a list, as one. */
export async function callPages<T extends { next: string | null }>(
  address: string,
  key: keyof T,
  pages: number,
) {
  const whole = await call<T>(address);
  for (let page = 1; page < pages && whole.next; page++) {
    const more = await call<T>(`${address}&after=${whole.next}`);
    (whole[key] as unknown[]).push(...(more[key] as unknown[]));
    whole.next = more.next;
  }
  return whole;
}

const generation = store(0);

/** Loads everything on the page again, and shows the old data meanwhile. */
export const refresh = () => generation.set(generation.get() + 1);

export interface Loaded<T> {
  data?: T;
  error?: ApiError;
  /** What `data` was under the key before, while the new one loads. */
  stale?: T;
}

/** The result of `load`, which runs again when `key` changes. A null key loads nothing. */
export function useLoad<T>(key: string | null, load: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { key?: string }>({});
  useLayoutEffect(() => {
    let wanted = true;
    if (key !== null)
      load().then(
        (data) => wanted && setState({ key, data }),
        // A page that polls keeps what it has while the server restarts.
        (error) =>
          wanted &&
          setState((old) => (old.key === key && old.data && !error.status ? old : { key, error })),
      );
    return () => {
      wanted = false;
    };
  }, [key, generation.use()]);
  return state.key === key ? state : { stale: state.data };
}

export const useApi = <T>(address: string | null) => useLoad(address, () => call<T>(address ?? ""));

/** Refreshes the page every so often while it is in sight. 0 turns that off. */
export function usePolling(seconds: number) {
  useLayoutEffect(() => {
    if (!seconds) return;
    const timer = setInterval(() => document.hidden || refresh(), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds]);
}
