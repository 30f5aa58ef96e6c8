/** A finding is a problem before it has been weighed and given its line. */

import type { codes } from "./generated.js";

/** A rule's stable code, such as `"segment.id"`. */
export type Code = (typeof codes)[keyof typeof codes];

export interface Finding {
  code: Code;
  pointer: string;
  message: string;
  /** Another field that the rule read. If that is malformed, the finding is dropped. */
  restsOn?: string;
  /** Where the fault is, for text that has no values to point at. */
  place?: { line: number; column: number };
}

/** Stands where a value would, for input that is not a JSON value under the profile. */
export class Unreadable {
  constructor(readonly finding: Finding) {}
}

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The JSON Pointer to a member of what `pointer` points at. */
export function child(pointer: string, key: string | number): string {
  return `${pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** The keys that a JSON Pointer goes through. */
export function keysOf(pointer: string): string[] {
  const steps = pointer.split("/").slice(1);
  if (!pointer.includes("~")) return steps;
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** The findings in the order of the document. A missing key sorts with the object that lacks it. */
export function inOrder(findings: Finding[], document: unknown): Finding[] {
  if (findings.length < 2) return findings;
  const indexes = new Map<object, Map<string, number>>();

  function placeOf(key: string, node: object): number {
    const index = indexes.get(node) ?? new Map(Object.keys(node).map((name, at) => [name, at]));
    indexes.set(node, index);
    return index.get(key) ?? 0;
  }

  /** The position of each step of a pointer among its siblings. */
  function route(pointer: string): number[] {
    const steps = [];
    let node = document;
    for (const key of keysOf(pointer)) {
      if (typeof node !== "object" || node === null || !Object.hasOwn(node, key)) break;
      steps.push(Array.isArray(node) ? Number(key) : placeOf(key, node));
      node = (node as JsonObject)[key];
    }
    return steps;
  }

  return findings
    .map((found) => ({ found, route: route(found.pointer) }))
    .sort((a, b) => compare(a.route, b.route))
    .map(({ found }) => found);
}

function compare(a: number[], b: number[]): number {
  const fork = a.findIndex((step, level) => step !== b[level]);
  return fork < 0 ? a.length - b.length : (a[fork] ?? 0) - (b[fork] ?? -1);
}
