/** What the generated shape checks call when they find a fault. */

import { child, type Finding, type JsonObject, keysOf } from "./findings.js";
import { words } from "./generated.js";
import * as messages from "./messages.js";
import { didYouMean, nearest, oneOf, show } from "./wording.js";

/** A fault of shape. Where the rules could not read the value, they read `standIn`. */
export type Fault = Finding & { standIn?: unknown };
/** A value's faults, with pointers from that value; `undefined` if it has none. */
export type Faults = Fault[] | undefined;
/** An object's known keys. Those with a stand-in are required. */
export type Keys = { key: string; standIn?: unknown; nullable?: true }[];

/** Looking for misspellings is slow, so it is done among this many of an object's keys. */
const KEYS_COMPARED = 50;
const NOT_BLANK = /* @__PURE__ */ (() => new RegExp(words.NOT_BLANK_PATTERN))();

/** Whether a string is not blank. Its first character nearly always settles that. */
export function isText(value: string): boolean {
  const first = value.charCodeAt(0);
  return (first > 0x20 && first < 0x7f) || NOT_BLANK.test(value);
}

export function fault(value: unknown, found: Fault, standIn?: unknown): Fault[] {
  const overflows = value === Infinity || value === -Infinity;
  const reported: Fault = overflows ? messages.jsonNumberRange("") : found;
  reported.standIn = standIn;
  return [reported];
}

export function wrongType(value: unknown, expected: string, standIn: unknown): Fault[] {
  const found =
    typeof value === "string"
      ? messages.schemaTypeString("", value, expected)
      : messages.schemaTypeOther("", show(value), expected);
  return fault(value, found, standIn);
}

export function wrongChoice(value: unknown, choices: unknown[], standIn: unknown): Fault[] {
  const hint = didYouMean(value, choices);
  return fault(value, messages.schemaTypeChoice("", show(value), oneOf(choices), hint), standIn);
}

export function missingKeys(value: JsonObject, keys: Keys): Fault[] {
  const missing = keys.filter((each) => "standIn" in each && !Object.hasOwn(value, each.key));
  const names = missing.map(({ key }) => key);
  const compared = Object.keys(value).slice(0, KEYS_COMPARED);
  const strays = compared.filter((key) => !isKnown(key, keys));
  const meant = new Map(strays.map((stray) => [nearest(stray, names), stray]));
  return missing.flatMap(({ key, standIn, nullable }) => {
    const say = nullable ? messages.schemaRequiredNullable : messages.schemaRequiredMissing;
    const found = meant.has(key)
      ? messages.schemaRequiredMisspelled(child("", key), key, meant.get(key))
      : say(child("", key), key);
    return fault(undefined, found, standIn);
  });
}

export function unknownKeys(value: JsonObject, keys: Keys, all: Fault[] = []): Fault[] {
  const unused = keys.map(({ key }) => key).filter((key) => !Object.hasOwn(value, key));
  for (const [index, key] of Object.keys(value).entries()) {
    if (isKnown(key, keys)) continue;
    const hint = index < KEYS_COMPARED ? didYouMean(key, unused) : "";
    all.push(messages.schemaUnknownKeyNamed(child("", key), key, hint));
  }
  return all;
}

/** Add a member's faults to those of the object or array that holds it. */
export function under(key: string | number, some: Fault[], all: Fault[] = []): Fault[] {
  const step = child("", key);
  for (const found of some) {
    found.pointer = step + found.pointer;
    all.push(found);
  }
  return all;
}

/** A copy of a document with its faults' stand-ins in place. Every sound value is as it was. */
export function withStandIns(document: JsonObject, faults: Fault[]): JsonObject {
  const patched = { ...document };
  const copies = new Set<unknown>();
  for (const { pointer, standIn } of faults) {
    if (standIn === undefined) continue;
    const keys = keysOf(pointer);
    let node = patched;
    for (const key of keys.slice(0, -1)) {
      const part = node[key] as object;
      if (!copies.has(part)) node[key] = Array.isArray(part) ? [...part] : { ...part };
      node = node[key] as JsonObject;
      copies.add(node);
    }
    node[keys.at(-1) as string] = standIn;
  }
  return patched;
}

function isKnown(name: string, keys: Keys): boolean {
  return keys.some(({ key }) => key === name);
}
