/** Takes `item` out of `list`, and returns whether it was there. */
export function remove<T>(list: T[], item: T): boolean {
  const index = list.at(-1) === item ? list.length - 1 : list.indexOf(item);
  if (index < 0) return false;
  // `splice` makes garbage, but is far quicker for a long list.
  if (list.length - index > 32) list.splice(index, 1);
  else {
    for (let i = index + 1; i < list.length; i++) list[i - 1] = list[i];
    list.pop();
  }
  return true;
}

/** Adds `item` to `list`, and returns the function that takes it out again. */
export function enlist<T>(list: T[], item: T): () => void {
  list.push(item);
  return () => void remove(list, item);
}

export const toArray = <T>(value: T | readonly T[]): T[] =>
  Array.isArray(value) ? [...value] : [value as T];

/** The item with the lowest score, the first among equals. `Infinity` rules an item out. */
export function lowest<T>(list: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Infinity;
  for (const item of list) {
    const itemScore = score(item);
    if (itemScore < bestScore) {
      best = item;
      bestScore = itemScore;
    }
  }
  return best;
}
