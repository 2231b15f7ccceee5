// What the server knows of tiperf's own workloads.
import { call, useLoad } from "./api";
import { sentence } from "./format";

export interface Workload {
  name: string;
  family: string;
  description: string;
  functions: string;
  events: string;
}

export type Catalogue = Map<string, Workload>;

let catalogue: Promise<Catalogue> | undefined;

/** Undefined while it loads. A view can do without it, so a failure gives an empty one. */
export const useCatalogue = () =>
  useLoad("workloads", () => {
    catalogue ??= call<{ workloads: Workload[] }>("/api/v1/workloads").then(
      ({ workloads }) => new Map(workloads.map((workload) => [workload.name, workload])),
      () => new Map(),
    );
    return catalogue;
  }).data;

/** A JMH benchmark's family is its class. */
export function familyOf(name: string, known: Catalogue) {
  const family = known.get(name)?.family.replaceAll("-", " ");
  return family ? sentence(family) : (/^(?:\w+\.)*([A-Z]\w*)\.\w/.exec(name)?.[1] ?? "Other");
}

/** The JVMTI functions and events that a workload covers. */
export const covered = (workload?: Workload) =>
  [...new Set(`${workload?.functions ?? ""} ${workload?.events ?? ""}`.match(/\w+/g))].join(", ");
