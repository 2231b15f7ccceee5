import * as format from "../lib/format";

export const nanoseconds = (value: number) => (value ? format.cost(value, "ns") : "0");

export const difference = ({ base, head }: { base: number; head: number }) =>
  `${head < base ? "−" : "+"}${nanoseconds(Math.abs(head - base))}`;
