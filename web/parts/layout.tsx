// The pieces that give every view the same shape.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { currentProject } from "../lib/address";
import { dotted } from "../lib/format";

export function useTitle(title: string) {
  useLayoutEffect(() => {
    document.title = dotted(title, currentProject(), "tiperf");
  }, [title]);
}

interface HeadProps {
  title: string;
  tone?: string;
  /** The API's address for the view's data, and for its table if that is another. */
  data: string;
  table?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function PageHead({ title, tone, data, table = data, actions, children }: HeadProps) {
  useTitle(title);
  return (
    <div class="page-head">
      <div class="stack">
        <h1 class={tone}>{title}</h1>
        <div class="line quiet">{children}</div>
      </div>
      <div class="line">
        {actions}
        <a class="button" href={`${table}&format=csv`}>
          CSV
        </a>
        <a class="button" href={data}>
          JSON
        </a>
      </div>
    </div>
  );
}

interface CardProps {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export const Card = ({ title, aside, children }: CardProps) => (
  <section class="card" aria-label={title}>
    <header class="line">
      <h2>{title}</h2>
      {aside && <div class="line end">{aside}</div>}
    </header>
    {children}
  </section>
);

/** A table that is wider than a phone scrolls, and the keyboard must be able to do that too. */
export const Scroll = ({ children }: { children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls takes the focus
  <div class="scroll" tabIndex={0}>
    {children}
  </div>
);

/** A heading that begins with ">" is for figures, and one with "~" is left out on a phone. */
export const Table = (props: { headings: string[]; children: ComponentChildren }) => (
  <Scroll>
    <table>
      <thead>
        <tr>
          {props.headings.map((heading) => (
            <th key={heading} class={{ ">": "number", "~": "wide-only" }[heading.charAt(0)]}>
              {heading.replace(/^[>~]/, "")}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{props.children}</tbody>
    </table>
  </Scroll>
);

/** Names with their values. A fact without a value is left out. */
export const Facts = ({ facts }: { facts: Record<string, ComponentChildren> }) => (
  <dl class="facts">
    {Object.entries(facts).map(
      ([name, value]) =>
        !!value && [<dt key={name}>{name}</dt>, <dd key={`${name} value`}>{value}</dd>],
    )}
  </dl>
);
