/** Counts, as the contracts take and write them. */

/** A string's length in characters. */
export function codePoints(text: string): number {
  let count = 0;
  for (const _ of text) count++;
  return count;
}

/** Add an item to those seen, and say whether it was there already. */
export function repeats<Item>(seen: Set<Item>, item: Item): boolean {
  const before = seen.size;
  return seen.add(item).size === before;
}

/** A count with commas between its thousands. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
