export const unique = <T>(items: T[]) => [...new Set(items)];

/** The groups come in the order of their first items. */
export function groupBy<T, K>(items: T[], keyOf: (item: T) => K) {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return groups;
}

/** A test for texts that hold every word of `search`, in any case. */
export function matcher(search = "") {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (...texts: (string | number | null | undefined)[]) => {
    const text = words.length ? texts.join(" ").toLowerCase() : "";
    return words.every((word) => text.includes(word));
  };
}

/** A list in the address, with `item` added or taken out. */
export function toggled(list: string | undefined, item: string) {
  const items = list ? list.split(",") : [];
  return (items.includes(item) ? items.filter((one) => one !== item) : [...items, item]).join(",");
}
