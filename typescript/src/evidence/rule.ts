/** The rules that an operation's evidence has a schema, and fits it. */

import type { DocumentType } from "../document-type.js";
import { child, type Finding, inOrder } from "../findings.js";
import { codes, type OperationOutcome, type Result } from "../generated.js";
import * as messages from "../messages.js";
import { didYouMean } from "../wording.js";
import { type Check, type Fault, faultsOf, ranked } from "./faults.js";

/** One operation's checks: for every result, and for some besides. A pointer shows only `keys`. */
export type Schema = { keys: string[]; always: Check } & { [When in Result]?: Check };
/** By "CAPABILITY/OPERATION". */
export type Schemas = Record<string, Schema>;

/** With `spared`, every other operation must have a schema. It may hold whole capabilities. */
export function withEvidenceRule(
  plain: DocumentType,
  schemas: Schemas,
  spared?: string[],
): DocumentType {
  const byCapability = new Map<string, Map<string, Schema>>();
  for (const [name, schema] of Object.entries(schemas)) {
    const [capability = "", operation = ""] = name.split("/");
    const known = byCapability.get(capability) ?? new Map();
    byCapability.set(capability, known.set(operation, schema));
  }

  /** Nothing is said where a field that this reads has been `found` faulty. */
  function rules(outcome: OperationOutcome, found: Finding[]): Finding[] | undefined {
    if (found.length && isFaulty(found, "", "/capability", "/operation")) return undefined;
    const { capability, operation, result, evidence } = outcome;
    const schema = byCapability.get(capability)?.get(operation);
    if (!schema) return spared && noSchema(capability, operation, spared, schemas);
    if (found.length && isFaulty(found, "/evidence")) return undefined;
    const further = found.length && isFaulty(found, "/result") ? undefined : schema[result];
    const always = faultsOf(schema.always, evidence);
    const when = further && faultsOf(further, evidence);
    return (always || when) && findingsOf(ranked(always), ranked(when), result, schema.keys);
  }

  return {
    limit: plain.limit,
    check(value, source) {
      const found = plain.check(value, source);
      const more = rules(value as OperationOutcome, found);
      return more ? inOrder([...found, ...more], value) : found;
    },
  };
}

function isFaulty(found: Finding[], ...pointers: string[]): boolean {
  return found.some(({ pointer }) => pointers.includes(pointer));
}

function noSchema(capability: string, operation: string, spared: string[], schemas: Schemas) {
  const name = `${capability}/${operation}`;
  if (spared.includes(name) || spared.includes(capability)) return undefined;
  const hint = didYouMean(name, Object.keys(schemas));
  return [messages.operationNoEvidenceSchema("/operation", name, hint)];
}

/** The first fault at each pointer. */
function findingsOf(always: Fault[], when: Fault[], result: Result, keys: string[]): Finding[] {
  const found = new Map<string, Finding>();
  for (const [index, { path, missing, message: worded }] of [...always, ...when].entries()) {
    // A key that the schema does not name is part of the evidence, so the pointer stops before it.
    const cut = path.findIndex((step) => typeof step === "string" && !keys.includes(step));
    const shown = cut < 0 ? path.concat(missing ?? []) : path.slice(0, cut);
    const pointer = shown.reduce<string>(child, "/evidence");
    if (found.has(pointer)) continue;
    let message = worded();
    if (cut >= 0) message = messages.operationEvidenceSchemaUnnamed("", message).message;
    if (index >= always.length) {
      message = messages.operationEvidenceSchemaWhen("", result, message).message;
    }
    found.set(pointer, { code: codes.OPERATION_EVIDENCE_SCHEMA, pointer, message });
  }
  return [...found.values()];
}
