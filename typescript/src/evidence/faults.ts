/** How a generated check of evidence adds up its faults. Each helper returns `all`, with more. */

import { repeats } from "../counting.js";
import type { JsonObject } from "../findings.js";
import { phrases } from "../generated.js";
import * as messages from "../messages.js";
import { counted, didYouMean, kindOf } from "../wording.js";

export interface Fault {
  /** The keys and indexes that lead to the faulty value. */
  readonly path: readonly (string | number)[];
  /** The key that it lacks, if that is the fault. */
  readonly missing?: string;
  /** Of the faults at one pointer, one of type is the one to report. */
  readonly ofType?: boolean;
  /** Most faults are those of an alternative that was not meant, and are never worded. */
  readonly message: () => string;
}

export type Faults = Fault[] | undefined;
export type Check = (value: unknown) => Faults;

/** In a generated message, it stands for the value's type. */
const FOUND = "\0";
/** What `once` has found so far in the evidence in hand, by check and by container. */
const results = /* @__PURE__ */ new Map<Check, Map<unknown, Faults>>();

export function fault(all: Faults, value: unknown, text: string, ofType = false): Fault[] {
  return add(all, { path: [], ofType, message: () => text.replace(FOUND, kindOf(value)) });
}

export function missing(all: Faults, key: string, text: string): Fault[] {
  return add(all, { path: [], missing: key, message: () => text });
}

export function unknownKeys(
  all: Faults,
  value: JsonObject,
  strays: string[],
  known: string[],
  choices: string,
): Fault[] {
  function message() {
    const count = counted(strays.length, phrases.oneUnknownKey, phrases.unknownKeys);
    if (!choices) return messages.operationEvidenceSchemaNoKeys("", count).message;
    const unused = known.filter((key) => !Object.hasOwn(value, key));
    const hint = didYouMean(strays[0], unused);
    return messages.operationEvidenceSchemaUnknownKeys("", count, hint, choices).message;
  }
  return add(all, { path: [], message });
}

/** Add the faults that another check found in the same value. */
export function also(all: Faults, some: Faults): Faults {
  return some ? some.reduce(add, all) : all;
}

/** Add the faults of a member. */
export function under(all: Faults, key: string | number, some: Faults): Faults {
  return some ? also(all, moved(key, some)) : all;
}

/** Add the first fault of a key. */
export function amongKeys(all: Faults, some: Faults): Faults {
  const first = some?.[0];
  if (!first) return all;
  const message = () => messages.operationEvidenceSchemaAmongKeys("", first.message()).message;
  return add(all, { path: [], message });
}

/**
 * The faults of `anyOf`, or with a message for `several` that fit, of `oneOf`.
 *
 * A guard tests only the type and the tags. If just one passes, that alternative was meant.
 */
export function choose(
  value: unknown,
  alternatives: readonly (readonly [guard: Check, check: Check])[],
  none: string,
  several?: string,
): Faults {
  let [tried, fitting] = [0, 0];
  let meant: Faults;
  for (const [guard, check] of alternatives) {
    if (guard(value)) continue;
    tried++;
    meant = check(value);
    if (meant) continue;
    if (!several) return undefined;
    fitting++;
    if (fitting > 1) return fault(undefined, value, several);
  }
  if (fitting) return undefined;
  return tried === 1 ? meant : fault(undefined, value, none);
}

/** A recursive check, run once for each container. Without that, some take exponential time. */
export function once(check: Check, value: unknown): Faults {
  if (typeof value !== "object") return check(value);
  const known = results.get(check) ?? new Map<unknown, Faults>();
  results.set(check, known);
  if (!known.has(value)) known.set(value, distinct(check(value)));
  return known.get(value);
}

/** A whole value's faults. Nothing is remembered afterwards, since the caller may change it. */
export function faultsOf(check: Check, evidence: unknown): Faults {
  try {
    return check(evidence);
  } finally {
    if (results.size) results.clear();
  }
}

/** The faults in the order in which they are preferred. */
export function ranked(faults: Fault[] = []): Fault[] {
  return [...faults.filter(({ ofType }) => ofType), ...faults.filter(({ ofType }) => !ofType)];
}

function add(all: Faults = [], one: Fault): Fault[] {
  all.push(one);
  return all;
}

function moved(key: string | number, faults: Fault[]): Fault[] {
  return faults.map((one) => ({ ...one, path: [key, ...one.path] }));
}

/** The preferred fault at each place. */
function distinct(faults: Faults): Faults {
  if (!faults) return undefined;
  const seen = new Set<string>();
  return ranked(faults).filter((one) => !repeats(seen, JSON.stringify([one.path, one.missing])));
}
