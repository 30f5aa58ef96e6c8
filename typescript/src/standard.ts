/** Each contract as a Standard Schema (version 1), which Hono, tRPC and others take directly. */

import { DOCUMENT_TYPES } from "../../generated/typescript/document-types.js";
import { checkValue } from "./documents.js";
import { type JsonObject, keysOf } from "./findings.js";
import { type Contract, type Documents, type Problem, words } from "./generated.js";
import { Verdict } from "./verdict.js";

/** An error as Standard Schema wants it: `path` has the keys and indexes of `pointer`. */
export interface Issue extends Problem {
  path: Array<string | number>;
}

export interface ContractSchema<Document> {
  readonly "~standard": {
    readonly version: 1;
    readonly vendor: string;
    readonly validate: (
      value: unknown,
    ) => { value: Document; issues?: undefined } | { issues: Issue[] };
    /** For type inference only. */
    readonly types?: { readonly input: Document; readonly output: Document } | undefined;
  };
}

export function schemaOf<C extends Contract>(contract: C): ContractSchema<Documents[C]> {
  function validate(value: unknown) {
    const verdict = new Verdict({ ignore: words.WARNINGS }); // The standard has no place for them.
    const document = checkValue(value, { contract, verdict, keep: true, types: DOCUMENT_TYPES });
    const { ok, problems } = verdict.validation();
    if (ok) return { value: document as Documents[C] };
    return { issues: problems.map((problem) => ({ ...problem, path: pathOf(problem, value) })) };
  }
  return { "~standard": { version: 1, vendor: "outcome-contract", validate } };
}

function pathOf({ line, pointer }: Problem, value: unknown): Issue["path"] {
  let node = value;
  return [...keysToLine(line, value), ...keysOf(pointer)].map((key) => {
    const step = Array.isArray(node) ? Number(key) : key;
    node = (node as JsonObject | null | undefined)?.[key];
    return step;
  });
}

/** Where a journal's line is in the value that it was made from. */
function keysToLine(line: number | undefined, journal: unknown): string[] {
  if (!line) return [];
  if (Array.isArray(journal)) return [String(line - 1)];
  if (!(journal as JsonObject | undefined)?.entries) return [];
  return line === 1 ? ["header"] : ["entries", String(line - 2)];
}
