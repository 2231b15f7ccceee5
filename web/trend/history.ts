// The data of a trend, and its layout: one slot on the horizontal axis for each revision.
import { apiLink, call, callPages } from "../lib/api";
import { groupBy } from "../lib/lists";
import type { Series } from "../lib/types";

interface Placed {
  revision: string;
  commit: string | null;
  summary: string | null;
  place: number;
}

export interface Point extends Placed {
  abandoned: boolean;
  run: string;
  started: string;
  value: number | null;
  low: number | null;
  high: number | null;
  anchor_ratio: number | null;
  anchor_low: number | null;
  anchor_high: number | null;
  forks: number;
  outcome: string;
  marks: string[];
}

export interface Step {
  revision: string;
  place: number;
  cause: string;
  verdict: string;
  standing: string;
  alert: number | null;
  ratio: number | null;
}

interface Page {
  series: Series;
  /** Newest first. */
  points: Point[];
  next: string | null;
}

interface Context {
  repository: string | null;
  relatives: Series[];
  steps: Step[];
  gaps: Placed[];
  absences: string[];
}

export type Line = Page & Context;

export async function loadLine(id: string | number, pages = 1): Promise<Line> {
  const path = `series/${encodeURIComponent(id)}`;
  const [page, context] = await Promise.all([
    callPages<Page>(apiLink(path), "points", pages),
    call<Context>(apiLink(`${path}/context`)),
  ]);
  return { ...page, ...context };
}

/** What one line has in a slot. Without a point, it is a gap. */
export interface Cell {
  point?: Point;
  steps: Step[];
  marks: string[];
}

export interface Slot extends Placed {
  /** Names the slot in an address. */
  key: string;
  /** A night that failed or never came, which has no revision. */
  absent?: boolean;
  time: string;
  /** By line. A line passes over the slots in which it has no cell. */
  cells: (Cell | undefined)[];
}

function slotsOfBranch(lines: Line[], branch: string, withAbandoned: boolean) {
  const slots = new Map<string, Slot>();
  function cellAt(at: Placed, line: number, time = "", absent = false) {
    const key = at.commit?.slice(0, 12) ?? at.revision;
    const { revision, commit, summary, place } = at;
    const slot = slots.get(key) ?? {
      revision,
      commit,
      summary,
      place,
      key,
      time,
      absent,
      cells: [],
    };
    slots.set(key, slot);
    slot.cells[line] ??= { steps: [], marks: [] };
    return slot.cells[line];
  }
  lines.forEach((line, index) => {
    if (line.series.branch !== branch) return;
    const points = line.points.filter((point) => withAbandoned || !point.abandoned);
    const steps = groupBy(line.steps, ({ place }) => place);
    for (const point of points) {
      // Of a revision's several points, the newest is drawn.
      const cell = cellAt(point, index, point.started);
      cell.point ??= point;
      cell.marks.push(...point.marks);
      if (!point.abandoned) cell.steps = steps.get(point.place) ?? [];
    }
    for (const gap of line.gaps)
      if (gap.place > (points.at(-1)?.place ?? 0))
        cellAt(gap, index).steps = steps.get(gap.place) ?? [];
    for (const time of line.absences) {
      const before = points.find(({ started }) => started < time);
      const night = { revision: time.slice(0, 10), commit: null, summary: null };
      if (before) cellAt({ ...night, place: before.place + 0.5 }, index, time, true);
    }
  });
  return [...slots.values()].sort((one, other) => one.place - other.place);
}

/** Each branch keeps its own order. They meet at shared revisions, and otherwise go by date. */
function interleave(one: Slot[], other: Slot[]) {
  const ahead = [one, other].map((slots) => new Map(slots.map((slot) => [slot.key, slot])));
  const [inOne, inOther] = ahead as [Map<string, Slot>, Map<string, Slot>];
  const merged: Slot[] = [];
  for (let [i, j] = [0, 0]; i < one.length || j < other.length; ) {
    const [left, right] = [one[i], other[j]];
    const [leftWaits, rightWaits] = [left && inOther.has(left.key), right && inOne.has(right.key)];
    const same = left?.key === right?.key;
    const leftFirst =
      !right || (left && (leftWaits === rightWaits ? left.time <= right.time : rightWaits));
    const next = (leftFirst ? left : right) as Slot;
    if (same) Object.assign(next.cells, left?.cells, right?.cells);
    if (same || leftFirst) inOne.delete((one[i++] as Slot).key);
    if (same || !leftFirst) inOther.delete((other[j++] as Slot).key);
    merged.push(next);
  }
  return merged;
}

export const layOut = (lines: Line[], withAbandoned = false) =>
  [...new Set(lines.map(({ series }) => series.branch))]
    .map((branch) => slotsOfBranch(lines, branch, withAbandoned))
    .reduce(interleave);
