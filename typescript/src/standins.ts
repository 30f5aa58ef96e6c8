/**
 * Making any JSON value fit a shape's types, so that the rules can run beside shape faults.
 *
 * A field of the wrong type gets a harmless stand-in; the caller drops the findings that rest on it.
 */

import { isObject, type JsonObject } from "./findings.js";
import { resolved, type Shape } from "./shape.js";

const STAND_INS: JsonObject = {
  object: {},
  array: [],
  string: "",
  integer: 0,
  number: 0,
  boolean: false,
};

export function withStandIns(shape: Shape, value: unknown): unknown {
  const { type, properties, required, items } = resolved(shape);
  if (!type) return value;
  const typed = type.includes(typeOf(value))
    ? value
    : STAND_INS[typeof type === "string" ? type : String(type[0])];

  if (properties && isObject(typed)) {
    const fields: JsonObject = {};
    for (const [key, field] of Object.entries(properties)) {
      const isWanted = typed[key] !== undefined || required?.includes(key);
      if (isWanted) fields[key] = withStandIns(field, typed[key]);
    }
    return fields;
  }
  if (items && Array.isArray(typed)) {
    if (Array.isArray(items)) return items.map((item, index) => withStandIns(item, typed[index]));
    return typed.map((member) => withStandIns(items, member));
  }
  return typed;
}

/** A value's JSON Schema type. No rule reads a number, so those need not be told apart. */
function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}
