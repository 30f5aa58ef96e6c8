/** Putting users' values into messages. */

const SHOWN = 60;
/** How alike two words must be, from 0 to 1, for one to pass as a misspelling of the other. */
const ALIKE = 0.6;

/** A JSON value's type, with its article. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** A scalar as clipped JSON. A container is only named, since it may hold anything. */
export function show(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value !== "string") return kindOf(value);
  const start = [...value.slice(0, 2 * SHOWN)].slice(0, SHOWN).join("");
  return JSON.stringify(start === value ? value : `${start}…`);
}

/** `a`, `a or b`, `a, b or c`. */
export function either(choices: readonly string[]): string {
  const others = choices.slice(0, -1).join(", ");
  return `${others && `${others} or `}${choices.at(-1)}`;
}

/** A count with commas between its thousands. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A string's length as the contracts count it. */
export function codePoints(text: string): number {
  let count = 0;
  for (const _ of text) count++;
  return count;
}

/** The choice that `word` most likely misspells, if any is close. */
export function nearest(word: unknown, choices: readonly unknown[]): string | undefined {
  if (typeof word !== "string" || word.length > SHOWN) return undefined;
  return choices
    .filter((choice) => typeof choice === "string")
    .map((choice) => ({ choice, score: likeness(word.toLowerCase(), choice.toLowerCase()) }))
    .filter(({ score }) => score >= ALIKE)
    .sort((a, b) => b.score - a.score)[0]?.choice;
}

/** ` (did you mean "x"?)` to end a message with, or nothing. */
export function didYouMean(word: unknown, choices: readonly unknown[]): string {
  const choice = nearest(word, choices);
  return choice === undefined ? "" : ` (did you mean ${show(choice)}?)`;
}

/** The share of two words that lies in their longest common subsequence. */
function likeness(a: string, b: string): number {
  const row = new Array<number>(b.length).fill(0);
  let left = 0;
  for (const letter of a) {
    let diagonal = 0;
    left = 0;
    for (let index = 0; index < b.length; index++) {
      const above = row[index] ?? 0;
      left = letter === b[index] ? diagonal + 1 : Math.max(left, above);
      row[index] = left;
      diagonal = above;
    }
  }
  return (2 * left) / (a.length + b.length);
}
