// Controls that each keep one value of the address.
import { useLayoutEffect, useRef } from "preact/hooks";
import { amend, useQuery } from "../lib/address";

interface Props {
  name: string;
  label: string;
  /** Each value with its label. The empty value is the default. */
  options: [string, string][];
}

export function Choices({ name, label, options }: Props) {
  const chosen = useQuery()[name] ?? "";
  return (
    <fieldset class="choices" aria-label={label}>
      {options.map(([value, text]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === chosen}
          onClick={() => amend({ [name]: value })}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Select(props: Props & { value?: string; choose?: (value: string) => void }) {
  const { name, label, options, choose = (value) => amend({ [name]: value }) } = props;
  const chosen = useQuery()[name] ?? "";
  return (
    <select
      aria-label={label}
      value={props.value ?? chosen}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Options that are their own labels, after the default. */
export const optionsOf = (all: string, values: string[]): [string, string][] => [
  ["", all],
  ...values.map((value): [string, string] => [value, value]),
];

/** The slash key leads here. */
export function Search({ label }: { label: string }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    function focus(event: KeyboardEvent) {
      if (event.key !== "/" || (event.target as Element).matches("input, textarea, select")) return;
      event.preventDefault();
      input.current?.focus();
    }
    addEventListener("keydown", focus);
    return () => removeEventListener("keydown", focus);
  }, []);
  return (
    <input
      ref={input}
      type="search"
      aria-label={label}
      aria-keyshortcuts="/"
      placeholder={`${label}  ( / )`}
      value={useQuery().q ?? ""}
      onInput={(event) => amend({ q: event.currentTarget.value })}
    />
  );
}

/** Raises a number in the address, such as that of the pages shown. */
export function More({ label, name = "pages" }: { label: string; name?: string }) {
  const pages = usePages(name);
  return (
    <div class="padded ruled">
      <button type="button" onClick={() => amend({ [name]: pages + 1 })}>
        {label}
      </button>
    </div>
  );
}

export const usePages = (name = "pages") => Math.max(1, Number(useQuery()[name]) || 1);
