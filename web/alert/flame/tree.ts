// Two sides' folded stacks as one tree.
import type { Profile } from "../../lib/types";

export interface Frame {
  name: string;
  /** From below the root, joined by semicolons. */
  path: string;
  /** The cost on the side that gives the widths. */
  value: number;
  base: number;
  head: number;
  /** Head minus base, in the function itself. */
  own: number;
  children: Frame[];
}

export function treeOf(profile: Profile, widths: "base" | "head") {
  const frames = new Map<string, Frame>();
  const add = (name: string, path: string, parent?: Frame) => {
    const frame = { name, path, value: 0, base: 0, head: 0, own: 0, children: [] };
    parent?.children.push(frame);
    frames.set(path, frame);
    return frame as Frame;
  };
  const root = add("all", "");
  for (const side of ["base", "head"] as const)
    for (const { frames: folded, cost } of profile[side]) {
      let frame = root;
      root[side] += cost;
      for (const name of folded.split(";")) {
        const path = frame === root ? name : `${frame.path};${name}`;
        frame = frames.get(path) ?? add(name, path, frame);
        frame[side] += cost;
      }
      frame.own += side === "head" ? cost : -cost;
    }
  for (const frame of frames.values()) frame.value = frame[widths];
  return { root, frames };
}
