import { useLayoutEffect, useState } from "preact/hooks";

/** A value that several components show, and that anything may set. */
export function store<T>(value: T) {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next: T) {
      value = next;
      for (const listener of listeners) listener();
    },
    use() {
      const [, show] = useState(value);
      useLayoutEffect(() => {
        const listener = () => show(value);
        listeners.add(listener);
        listener();
        return () => void listeners.delete(listener);
      }, []);
      return value;
    },
  };
}
