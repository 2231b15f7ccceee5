// Cells arranged as rows of workloads and columns of builds.
import { groupBy } from "../lib/lists";
import type { RowName } from "../lib/types";

export interface Cell extends RowName {
  branch: string;
  revision: string;
  commit: string | null;
  value: number | null;
  low: number | null;
  high: number | null;
  threshold: number;
  outcome: string;
  definition: string;
  series: number;
}

const buildOf = ({ branch, commit, revision }: Cell) => `${branch}\n${commit ?? revision}`;

/** The server sends the oldest build first. Without `allSizes`, a ladder shows its largest. */
export function arrange(cells: Cell[], allSizes: boolean) {
  const columns = groupBy(cells, buildOf);
  const builds = [...columns.values()].map(([first]) => first as Cell);
  const ladders = groupBy(cells, ({ workload, metric }) => `${workload}\n${metric}`);
  const rows = [...ladders.values()].flatMap((ladder) => {
    const sizes = [...groupBy(ladder, ({ size }) => size ?? 0)].sort(
      ([one], [other]) => one - other,
    );
    const measured = (those: Cell[]) => those.filter(({ value }) => value !== null).length;
    const most = Math.max(...sizes.map(([, those]) => measured(those)));
    const shown = allSizes
      ? sizes
      : sizes.filter(([, those]) => measured(those) === most).slice(-1);
    return shown.map(([, those]) => {
      const byBuild = new Map(those.map((cell) => [buildOf(cell), cell]));
      return {
        name: those.at(-1) as Cell,
        cells: [...columns.keys()].map((key) => byBuild.get(key)),
      };
    });
  });
  return { builds, rows: rows.sort((a, b) => a.name.workload.localeCompare(b.name.workload)) };
}

/** A cell's cost over that of its reference. Two definitions of a workload are never compared. */
export function relativeCost(cells: (Cell | undefined)[], at: number, against?: string) {
  const cell = cells[at];
  if (cell?.value == null) return null;
  const alike = (those: typeof cells) =>
    those.flatMap((one) => (one?.definition === cell.definition ? (one.value ?? []) : []));
  const best = cell.higher_is_better ? Math.max : Math.min;
  const reference =
    against === "best"
      ? best(...alike(cells))
      : alike(cells.slice(0, at)).at(against === "previous" ? -1 : 0);
  if (reference === undefined) return null;
  return cell.metric === "growth" ? 10 ** (cell.value - reference) : cell.value / reference;
}
