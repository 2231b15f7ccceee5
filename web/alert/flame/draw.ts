// A bundle of its own, which only an alert with a profile loads.
// @ts-expect-error: the package has no types
import flamegraph from "d3-flame-graph";
import { select } from "d3-selection";
import type { Frame } from "./tree";

export interface Options {
  width: number;
  fill: (frame: Frame) => string;
  label: (frame: Frame) => string;
  onHover: (frame: Frame) => void;
  onClick: (frame: Frame) => void;
}

type Node = { data: Frame };

const ROW_HEIGHT = 20;
const LEAST_WIDTH = 3;

const depthOf = (frame: Frame, least: number): number =>
  frame.value > least ? 1 + Math.max(0, ...frame.children.map((one) => depthOf(one, least))) : 0;

export function draw(element: HTMLElement, root: Frame, options: Options) {
  const chart = flamegraph()
    .width(options.width)
    .height(depthOf(root, (LEAST_WIDTH * root.value) / options.width) * ROW_HEIGHT)
    .cellHeight(ROW_HEIGHT)
    .minFrameSize(LEAST_WIDTH)
    .inverted(true)
    .sort((one: Node, other: Node) => other.data.value - one.data.value)
    .transitionDuration(0)
    .setColorMapper(({ data }: Node) => options.fill(data))
    .setLabelHandler(({ data }: Node) => options.label(data))
    .onHover(({ data }: Node) => options.onHover(data))
    .onClick(({ data }: Node) => options.onClick(data));
  element.replaceChildren();
  select(element).datum(root).call(chart);
}
