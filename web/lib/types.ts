// What several views read of the API. /api/v1/openapi.json describes all of it.

export interface Scope {
  branch: string;
  machine: string;
  configuration: string;
}

export interface RowName {
  workload: string;
  size: number | null;
  axis: string | null;
  metric: string;
  unit: string;
  higher_is_better?: boolean;
}

export interface Series extends Scope, RowName {
  id: number;
}

export interface Ratio {
  ratio: number | null;
  low: number | null;
  high: number | null;
}

export interface Row extends RowName, Ratio {
  series: number | null;
  base: number | null;
  head: number | null;
  threshold: number | null;
  verdict: string;
  note?: string | null;
  reason?: string | null;
  base_forks?: number[];
  head_forks?: number[];
}

export interface Run extends Scope {
  id: string;
  purpose: string;
  base_revision: string | null;
  revision: string | null;
  started: string;
  shards: number | null;
  parts: { shard: number }[] | null;
  tally: Record<string, number> | null;
  repository?: string | null;
}

export interface Subject {
  name: string;
  source?: string;
  version?: string;
  compiler?: string;
  agent?: string;
  arguments?: string[];
  revision?: { name: string; commit?: string; summary?: string };
}

export interface Stack {
  frames: string;
  cost: number;
}

export interface Profile {
  workload: string;
  size: number;
  improved: boolean;
  culprits: { function: string; base: number; head: number; stack: string }[];
  base: Stack[];
  head: Stack[];
}

export interface Side {
  run: Run;
  revision: string | null;
}

export interface Comparison {
  headline: string | null;
  status: string | null;
  paired: boolean;
  base: Side;
  head: Side;
  subjects: Subject[];
  host: string | null;
  kernel: string | null;
  reproduce?: string | null;
  rows: Row[];
  /** Only in an alert's evidence. */
  profiles?: Profile[];
}

export interface BisectStep {
  revision: string;
  finding: string;
  ratio: number | null;
  reason?: string | null;
}

export interface Job extends Scope {
  id: number;
  kind: string;
  task: { base?: { name: string }; head?: { name: string }; pull?: number };
  alert: number | null;
  state: string;
  attempts: number;
  runner: string | null;
  progress: { text?: string; steps?: BisectStep[] } | null;
  error?: string | null;
  run: string | null;
  place: number | null;
  created: string;
}

export interface AlertBrief {
  id: number;
  kind: string;
  title: string;
  branch: string;
  summary: string | null;
  state: string;
  opened: string;
}

export interface CheckIn extends Scope {
  shard: number | null;
  shards: number | null;
  seen: string;
  due: string;
  missed: boolean;
  failed: boolean;
  error?: string | null;
}
