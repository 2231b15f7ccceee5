import type { AlertBrief, BisectStep, Comparison, Job, Row } from "../lib/types";

export interface Change extends Row {
  machine: string;
  configuration: string;
  recovered: string | null;
  dismissed: boolean;
  run: string | null;
}

interface Suspect {
  revision: string;
  subject?: string | null;
}

export interface Bisection {
  first_bad: string | null;
  author?: string | null;
  subject?: string | null;
  range?: { suspects: Suspect[] };
  steps?: BisectStep[];
  reproduce?: string;
}

export interface Alert extends AlertBrief {
  revision: string | null;
  commit: string | null;
  base_revision: string | null;
  base_commit: string | null;
  commits: number | null;
  abandoned: boolean;
  note: string | null;
  bug: string | null;
  bisection: Bisection | null;
  changes: Change[];
  events: { what: string; state: string; actor: string | null; happened: string }[] | null;
  jobs: Job[];
}

export interface Evidence {
  repository: string | null;
  comparison: Comparison | null;
}

export const STATES = ["open", "confirmed", "expected", "false alarm", "fixed"];

/** A bisection's command is the narrower. The server gives neither to a visitor. */
export const commandOf = (alert: Alert, { comparison }: Evidence) =>
  alert.bisection?.reproduce ?? comparison?.reproduce;
