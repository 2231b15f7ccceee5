const [WIDTH, HEIGHT, MARGIN] = [84, 26, 3];

/** A null is a gap. The scale spans at least `least`, so that noise looks small. */
export function Sparkline({ values, least }: { values: (number | null)[]; least: number }) {
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const span = Math.max(high - low, least) || 1;
  const x = (at: number) =>
    (
      WIDTH -
      MARGIN -
      ((values.length - 1 - at) / (values.length - 1 || 1)) * (WIDTH - 2 * MARGIN)
    ).toFixed(1);
  const y = (value: number) =>
    (HEIGHT / 2 - ((value - (low + high) / 2) / span) * (HEIGHT - 2 * MARGIN)).toFixed(1);
  const path = values.map((value, at) => {
    if (value === null) return "";
    return values[at - 1] == null ? `M${x(at)} ${y(value)}h0` : `L${x(at)} ${y(value)}`;
  });
  const last = values.at(-1);
  return (
    <svg class="sparkline" width={WIDTH} height={HEIGHT} aria-hidden="true">
      <path d={path.join("")} />
      {last != null && <circle cx={x(values.length - 1)} cy={y(last)} r="2.2" />}
    </svg>
  );
}
