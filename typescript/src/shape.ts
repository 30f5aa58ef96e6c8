/** Turning a generated validator's errors into findings: one for each faulted pointer. */

import { shapes } from "../../generated/typescript/shapes.js";
import { type Code, child, type Finding, finding, isBelow, type JsonObject } from "./findings.js";
import { codes, words } from "./generated.js";
import {
  codePoints,
  didYouMean,
  either,
  figure,
  kindOf,
  nearest,
  plural,
  show,
} from "./wording.js";

export type ShapeName = keyof typeof shapes;

/** The keywords of a schema that messages and stand-ins read. */
export interface Shape {
  $ref?: string;
  title?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Shape>;
  items?: Shape | Shape[];
  minItems?: number;
  maxItems?: number;
}

/** One of Ajv's errors. */
export interface Fault {
  instancePath: string;
  keyword: string;
  params: { missingProperty?: string; additionalProperty?: string };
  /** The keyword's value, and the schema that has it. */
  schema: unknown;
  parentSchema: Shape;
  data: unknown;
}

/** Of several faults in one value, the earliest here is reported. */
const PRECEDENCE: Code[] = [
  codes.JSON_NUMBER_RANGE,
  codes.SCHEMA_TYPE,
  codes.SCHEMA_ENUM,
  codes.SCHEMA_BLANK,
  codes.SCHEMA_LENGTH,
  codes.SCHEMA_PATTERN,
  codes.SCHEMA_RANGE,
  codes.SCHEMA_ITEMS,
];
/** Looking for misspellings is slow, so it is done for this many faults, among this many keys. */
const COMPARED = 100;

/** The shape itself, or the one that it refers to. */
export function resolved(shape: Shape): Shape {
  return shape.$ref ? shapes[shape.$ref as ShapeName] : shape;
}

/** What is wrong with a value's shape. Nothing below a faulted pointer is reported. */
export function shapeFindings(faults: Fault[]): Finding[] {
  const best = new Map<string, Finding>();
  for (const found of faults.map(explain)) {
    const rival = best.get(found.pointer);
    if (!rival || PRECEDENCE.indexOf(found.code) < PRECEDENCE.indexOf(rival.code)) {
      best.set(found.pointer, found);
    }
  }
  return [...best.values()].filter(({ pointer }) => !isBelow(pointer, best));
}

function explain(fault: Fault, index: number): Finding {
  const { missingProperty: missing, additionalProperty: unknown } = fault.params;
  if (missing !== undefined) return missingKey(missing, fault, index < COMPARED);
  if (unknown !== undefined) return unknownKey(unknown, fault, index < COMPARED);
  const [code, message] = badValue(fault);
  return finding(code, fault.instancePath, message);
}

function missingKey(key: string, { instancePath, parentSchema, data }: Fault, hint: boolean) {
  const { properties = {}, required = [] } = parentSchema;
  const missing = required.filter((name) => !Object.hasOwn(data as JsonObject, name));
  const meant = (hint ? Object.keys(data as JsonObject) : [])
    .slice(0, COMPARED)
    .find((stray) => !Object.hasOwn(properties, stray) && nearest(stray, missing) === key);
  let message = `the key ${show(key)} is missing`;
  if (meant !== undefined) {
    message += `; found ${show(meant)} (did you mean ${show(key)}?)`;
  } else if (resolved(properties[key] ?? {}).type?.includes("null")) {
    message += "; it may be null, but it must be there";
  }
  return finding(codes.SCHEMA_REQUIRED, child(instancePath, key), message);
}

function unknownKey(key: string, { instancePath, parentSchema, data }: Fault, hint: boolean) {
  const known = hint ? Object.keys(parentSchema.properties ?? {}) : [];
  const unused = known.filter((name) => !Object.hasOwn(data as JsonObject, name));
  const message = `the key ${show(key)} is not allowed here${didYouMean(key, unused)}`;
  return finding(codes.SCHEMA_UNKNOWN_KEY, child(instancePath, key), message);
}

/** The code and message for a value that breaks one keyword of its schema. */
function badValue({ instancePath, keyword, schema, parentSchema, data }: Fault): [Code, string] {
  if (data === Infinity || data === -Infinity) {
    return [codes.JSON_NUMBER_RANGE, "found a number too large for a double"];
  }
  // A whole document that is a bare scalar could be anyone's payload, so it is not shown.
  const found = instancePath ? show(data) : kindOf(data);
  const bound = keyword.startsWith("min") ? "at least" : "at most";

  if ("const" in parentSchema || parentSchema.enum) {
    const choices = parentSchema.enum ?? [parentSchema.const];
    const expected = either(choices.map(show)) + didYouMean(data, choices);
    const code = keyword === "type" ? codes.SCHEMA_TYPE : codes.SCHEMA_ENUM;
    return [code, `found ${found}; expected ${expected}`];
  }
  switch (keyword) {
    case "type": {
      const expected = either([schema as string | string[]].flat().map(withArticle));
      const what = found.startsWith('"') ? `the string ${found}` : found;
      return [codes.SCHEMA_TYPE, `found ${what}; expected ${expected}`];
    }
    case "minLength":
    case "maxLength": {
      const length = plural(codePoints(data as string), "character");
      return [codes.SCHEMA_LENGTH, `found ${length}; expected ${bound} ${figure(Number(schema))}`];
    }
    case "minItems":
    case "maxItems": {
      const length = plural((data as unknown[]).length, "item");
      const exact = parentSchema.minItems === parentSchema.maxItems;
      return [
        codes.SCHEMA_ITEMS,
        `found ${length}; expected ${exact ? "exactly" : bound} ${schema}`,
      ];
    }
    case "pattern": {
      const code = schema === words.NOT_BLANK_PATTERN ? codes.SCHEMA_BLANK : codes.SCHEMA_PATTERN;
      return [code, `found ${found}; expected ${parentSchema.title ?? `a match of ${schema}`}`];
    }
    case "minimum":
    case "maximum":
      return [codes.SCHEMA_RANGE, `found ${found}; expected ${bound} ${schema}`];
    default:
      return [codes.SCHEMA_TYPE, `found ${found}, which does not fit its schema's ${keyword}`];
  }
}

function withArticle(type: string): string {
  if (type === "null") return type;
  return `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
}
