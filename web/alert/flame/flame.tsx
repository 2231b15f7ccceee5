// The differential flame graph. Width is one side's cost, and colour is the change.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { amend, useQuery } from "../../lib/address";
import { useLoad } from "../../lib/api";
import type { Profile } from "../../lib/types";
import { useWidth } from "../../lib/width";
import { Choices } from "../../parts/controls";
import { Card } from "../../parts/layout";
import { difference, nanoseconds } from "../figures";
import { type Frame, treeOf } from "./tree";

const BUNDLE = "/flame.js";

const label = (frame: Frame) =>
  `${frame.name}: ${nanoseconds(frame.base)} → ${nanoseconds(frame.head)} (${difference(frame)})`;

/** A caller is tinted by the change below it, and the function that holds the change is strong. */
function fill({ base, head, own }: Frame, largest: number) {
  const change = Math.abs(own) > Math.abs(head - base) ? own : head - base;
  const share = (part: number) => Math.min(1, Math.abs(part) / largest);
  const strength = Math.min(100, 22 * share(head - base) + 90 * share(own) ** 0.75);
  return `color-mix(in srgb, var(--${change > 0 ? "hot" : "cold"}) ${strength.toFixed(0)}%, var(--raised))`;
}

export function Flame({ profile }: { profile: Profile }) {
  const query = useQuery();
  const [usual, other] = profile.improved
    ? (["base", "head"] as const)
    : (["head", "base"] as const);
  const widths = query.widths === other ? other : usual;
  // Polling brings the same profile again and again.
  const content = useMemo(() => JSON.stringify(profile), [profile]);
  const { root, frames } = useMemo(() => treeOf(profile, widths), [content, widths]);
  const zoomed = frames.get(query.frame ?? "");
  const top = zoomed?.value ? zoomed : root;
  const bundle = useLoad(BUNDLE, (): Promise<typeof import("./draw")> => import(BUNDLE));
  const [frame, width] = useWidth();
  const graph = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState<Frame>();
  useLayoutEffect(() => {
    const largest = Math.max(...[...frames.values()].map(({ own }) => Math.abs(own))) || 1;
    setHovered(undefined);
    if (width && graph.current)
      bundle.data?.draw(graph.current, structuredClone(top), {
        width,
        label,
        fill: (one) => fill(one, largest),
        onHover: setHovered,
        onClick: ({ path }) => amend({ frame: path }),
      });
  }, [bundle.data, top, width]);

  const shown = hovered ?? top;
  function press(event: KeyboardEvent) {
    const parent = frames.get(shown.path.split(";").slice(0, -1).join(";")) ?? root;
    const below = ({ path }: Frame) =>
      (frames.get(path)?.children ?? [])
        .filter(({ value }) => value)
        .sort((a, b) => b.value - a.value);
    const at = below(parent).findIndex(({ path }) => path === shown.path);
    const moves: Record<string, Frame | undefined> = {
      ArrowUp: parent,
      ArrowDown: below(shown)[0],
      ArrowLeft: at < 0 ? shown : below(parent)[at - 1],
      ArrowRight: at < 0 ? shown : below(parent)[at + 1],
    };
    if (event.key in moves) setHovered(moves[event.key] ?? shown);
    else if (event.key === "Enter" || event.key === "Escape")
      amend({ frame: event.key === "Enter" ? shown.path : null });
    else return;
    event.preventDefault();
  }

  const aside = (
    <>
      {top !== root && (
        <button type="button" onClick={() => amend({ frame: null })}>
          Reset zoom
        </button>
      )}
      <Choices
        name="widths"
        label="Widths"
        options={[
          ["", `Widths of ${usual}`],
          [other, `of ${other}`],
        ]}
      />
    </>
  );
  return (
    <Card title="Differential flame graph" aside={aside}>
      <div class="padded stack">
        <div
          ref={frame}
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys move through its frames
          tabIndex={0}
          aria-label="Flame graph. The arrow keys move through the frames, and Enter zooms."
          aria-busy={!(bundle.data || bundle.error) || undefined}
          onKeyDown={press}
        >
          <div ref={graph} class="flame" aria-hidden="true" />
          {bundle.error && <p role="alert">The flame graph could not be loaded.</p>}
        </div>
        <div class="line small">
          <code role="status">{label(shown)}</code>
          <ul class="line end key quiet">
            <li class="key-hot">slower in head</li>
            <li class="key-cold">faster</li>
          </ul>
        </div>
      </div>
    </Card>
  );
}
