// The server's API, and the token that this tab sends to it.

export interface Project {
  name: string;
  public: boolean;
}

export interface Row {
  machine: string;
  configuration: string;
  workload: string;
  size: number | null;
  axis: string | null;
  metric: string;
  unit: string;
}

export interface Series extends Row {
  id: number;
  branch: string;
}

export interface Change extends Row {
  series: number;
  verdict: string;
  base: number | null;
  head: number | null;
  ratio: number | null;
  low: number | null;
  high: number | null;
}

export interface Alert {
  id: number;
  branch: string;
  revision: string;
  base_revision: string;
  summary: string | null;
  abandoned: boolean;
  state: string;
  opened: string;
  changes: Change[];
}

export interface Point {
  revision: string;
  summary: string | null;
  abandoned: boolean;
  value: number | null;
  low: number | null;
  high: number | null;
  forks: number;
  outcome: string;
  marks: string[];
  alert: number | null;
}

export type Paged<Name extends string, Item> = Record<Name, Item[]> & { next: string | null };

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

const TOKEN_KEY = "tiperf-token";

export const savedToken = () => sessionStorage.getItem(TOKEN_KEY) ?? "";
export const saveToken = (token: string) => sessionStorage.setItem(TOKEN_KEY, token);

type Query = Record<string, string>;

export async function get<Reply>(path: string, query: Query): Promise<Reply> {
  const token = savedToken();
  const response = await fetch(`api/v1/${path}?${new URLSearchParams(query)}`, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  }).catch(() => {
    throw new Error("the server does not answer; check that tiperf-server is running");
  });
  if (response.ok) return response.json();
  const body = await response.json().catch(() => ({}));
  throw new ApiError(body.error ?? `the server answered ${response.status}`, response.status);
}

/** Every page of a list. */
export async function getAll<Item>(name: string, query: Query): Promise<Item[]> {
  const items: Item[] = [];
  for (let cursor: Query | null = {}; cursor; ) {
    const page: Paged<string, Item> = await get(name, { ...query, ...cursor });
    items.push(...(page[name] ?? []));
    cursor = page.next ? { after: page.next } : null;
  }
  return items;
}
