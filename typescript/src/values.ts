/** Values in memory: whether they are plain JSON, and their text if it is needed. */

import { child, type Finding, type JsonObject, Unreadable } from "./findings.js";
import { limits, phrases } from "./generated.js";
import * as messages from "./messages.js";
import { kindOf } from "./wording.js";

/** The most that JSON takes for a UTF-16 unit, which may be an escape, and for a number. */
export const MOST_UNIT_BYTES = 6;
export const MOST_NUMBER_BYTES = 25;

/** Whether a value is plain JSON and well within the limits, judged without writing it. */
export function isSurelyJson(value: unknown): boolean {
  return spend(value, limits.MAX_DOCUMENT_BYTES, limits.MIN_JSON_DEPTH) >= 0;
}

/** The JSON text of a value, or an `Unreadable`. A key whose value is `undefined` is absent. */
export function textOf(value: unknown): string | Unreadable {
  // Far enough past the promised depth, and well short of any engine's stack.
  const fault = firstFault(value, "", 8 * limits.MIN_JSON_DEPTH);
  return fault ? new Unreadable(fault) : JSON.stringify(value);
}

/**
 * What is left of `bytes` after the most that the value and a comma could take.
 *
 * It is negative too if the value is not plain JSON, or has more than so many `levels`.
 */
function spend(value: unknown, bytes: number, levels: number): number {
  if (levels < 1) return -1;
  let left = bytes - "[],".length;
  if (typeof value === "string") return left - MOST_UNIT_BYTES * value.length;
  if (typeof value === "number") return Number.isFinite(value) ? left - MOST_NUMBER_BYTES : -1;
  if (typeof value === "boolean" || value === null) return left - "false".length;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && left >= 0; index++) {
      left = spend(value[index], left, levels - 1);
    }
    return left;
  }
  if (typeof value !== "object" || Object.getPrototypeOf(value) !== Object.prototype) return -1;
  for (const key in value) {
    left = spend((value as JsonObject)[key], spend(key, left, 1), levels - 1);
    if (left < 0) break;
  }
  return left;
}

function firstFault(value: unknown, pointer: string, levels: number): Finding | undefined {
  if (levels < 1) return messages.jsonTooDeepValue("");
  const stranger = notJson(value);
  if (stranger) return messages.jsonNotJson(pointer, stranger);
  if (typeof value !== "object" || value === null) return undefined;
  const inEvidence = pointer.endsWith("/evidence"); // whose keys a pointer must not show
  const members = Array.isArray(value)
    ? value.entries()
    : Object.entries(value).filter(([, member]) => member !== undefined);
  for (const [key, member] of members) {
    const fault = firstFault(member, inEvidence ? pointer : child(pointer, key), levels - 1);
    if (fault) return fault;
  }
  return undefined;
}

/** What the value is, if JSON has nothing like it. */
function notJson(value: unknown): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : String(value);
  if (typeof value === "string" || typeof value === "boolean" || value === null) return undefined;
  if (typeof value !== "object") return kindOf(value);
  // Another realm, such as a test runner's sandbox, has its own `Object.prototype`.
  const prototype = Object.getPrototypeOf(value);
  if (Array.isArray(value) || !prototype || !Object.getPrototypeOf(prototype)) return undefined;
  return phrases.instanceOf(value.constructor?.name || phrases.unnamedClass());
}
