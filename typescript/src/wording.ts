/** Putting users' values into messages. */

import { phrases } from "./generated.js";

/** How many characters of a string a message shows. */
const SHOWN = 60;
/** How alike two words must be, from 0 to 1, for one to pass as a misspelling of the other. */
const ALIKE = 0.6;

/** A value's type, with its article. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return phrases.array();
  return typeof value === "object" ? phrases.object() : phrases.typed(typeof value);
}

/** A scalar as clipped JSON. A container is only named, since it may hold anything. */
export function show(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value !== "string") return kindOf(value);
  if (value.length <= SHOWN) return JSON.stringify(value);
  const start = [...value.slice(0, 2 * SHOWN)].slice(0, SHOWN).join("");
  return JSON.stringify(start === value ? value : `${start}…`);
}

/** `a`, `a or b`, `a, b or c`. */
export function oneOf(choices: readonly unknown[], spell = show): string {
  const others = choices.map(spell);
  const last = others.pop() ?? "";
  return others.length ? phrases.either(others.join(", "), last) : last;
}

/** A count with its noun, in the singular or the plural. */
export function counted(count: number, one: () => string, several: (count: number) => string) {
  return count === 1 ? one() : several(count);
}

export const characters = (n: number) => counted(n, phrases.oneCharacter, phrases.characters);
export const items = (n: number) => counted(n, phrases.oneItem, phrases.items);

/** The hint that ends a message, or nothing. */
export function didYouMean(word: unknown, choices: readonly unknown[]): string {
  const choice = nearest(word, choices);
  return choice === undefined ? "" : phrases.didYouMean(show(choice));
}

/** The choice that `word` most likely misspells, if any is close: what Python's difflib picks. */
export function nearest(word: unknown, choices: readonly unknown[]): string | undefined {
  if (typeof word !== "string" || word.length > 2 * SHOWN) return undefined;
  const letters = folded(word);
  let [best, most]: [string | undefined, number] = [undefined, ALIKE];
  for (const choice of choices) {
    if (typeof choice !== "string") continue;
    const own = folded(choice);
    const score = (2 * shared(own, letters)) / (own.length + letters.length);
    const winsTie = score === most && choice.toLowerCase() >= (best ?? "").toLowerCase();
    if (score > most || winsTie) [best, most] = [choice, score];
  }
  return best;
}

function folded(word: string): string[] {
  return [...word.toUpperCase().toLowerCase()];
}

/** How many letters two words share: their longest common run, and then so on each side of it. */
function shared(a: string[], b: string[]): number {
  let [inA, inB, size] = [0, 0, 0];
  for (let i = 0; i + size < a.length; i++) {
    for (let j = 0; j + size < b.length; j++) {
      let run = 0;
      while (i + run < a.length && a[i + run] === b[j + run]) run++;
      if (run > size) [inA, inB, size] = [i, j, run];
    }
  }
  if (!size) return 0;
  const before = shared(a.slice(0, inA), b.slice(0, inB));
  return before + size + shared(a.slice(inA + size), b.slice(inB + size));
}
