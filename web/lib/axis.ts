// Scales for the small charts, which are SVG.

export interface Axis {
  /** From 0 to 1. */
  at: (value: number) => number;
  ticks: number[];
}

function roundSteps(least: number, most: number, wanted: number) {
  const rough = (most - least) / wanted;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** Round values between the two, spread evenly on a logarithmic axis. */
export function logTicks(least: number, most: number, wanted: number) {
  const decades = Math.log10(most / least);
  if (decades < 0.8) return roundSteps(least, most, wanted);
  const factors = decades * 3 <= wanted + 1 ? [1, 2, 5] : decades * 2 <= wanted + 1 ? [1, 3] : [1];
  const stride = Math.ceil(decades / (wanted + 1));
  const ticks = [];
  for (let power = Math.floor(Math.log10(least)); 10 ** power <= most; power++)
    if (power % stride === 0) ticks.push(...factors.map((factor) => factor * 10 ** power));
  return ticks.filter((value) => value >= least && value <= most);
}

/** An axis that holds the values with a margin. */
export function axis(values: number[], log: boolean, wanted = 4): Axis {
  const scale = log ? Math.log : (value: number) => value;
  const [least, most] = [scale(Math.min(...values)), scale(Math.max(...values))];
  const margin = Math.max((most - least) * 0.08, 0.005);
  const [from, to] = [least - margin, most + margin];
  return {
    at: (value) => (scale(value) - from) / (to - from),
    ticks: log ? logTicks(Math.exp(from), Math.exp(to), wanted) : roundSteps(from, to, wanted),
  };
}

export const percent = (share: number) => `${(Math.min(1, Math.max(0, share)) * 100).toFixed(2)}%`;
