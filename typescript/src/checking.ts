/** The library's ways to get a verdict, or a typed document. */

import { DOCUMENT_TYPES } from "../../generated/typescript/document-types.js";
import { checkText, checkValue } from "./documents.js";
import { type Contract, type Documents, phrases, type Validation } from "./generated.js";
import { InvalidDocument } from "./invalid-document.js";
import { type Job, jobFor } from "./job.js";
import type { Text } from "./text.js";
import type { Options } from "./verdict.js";
import { kindOf } from "./wording.js";

/** JSON text, as a string or as UTF-8 bytes. */
export type JsonText = string | Uint8Array | ArrayBuffer;

/**
 * Check the JSON text of exactly one document, or of one whole journal.
 *
 * Without `contract`, it is detected. Bad JSON gives problems and never throws.
 *
 * @throws RangeError for an unknown contract or rule code.
 */
export function validateJson(text: JsonText, contract?: Contract, options?: Options): Validation {
  return verdictOn(text, checkJsonText, jobFor(DOCUMENT_TYPES, contract, false, options));
}

/**
 * Check a value, with the verdict that its JSON text would get.
 *
 * What JSON cannot hold, such as NaN, a Map or a Date, is the problem `json.not-json`. With the
 * contract "journal", the value is a `JournalFile`, or an array of the header and the entries.
 *
 * @throws RangeError for an unknown contract or rule code.
 */
export function validate(value: unknown, contract?: Contract, options?: Options): Validation {
  return verdictOn(value, checkValue, jobFor(DOCUMENT_TYPES, contract, false, options));
}

/**
 * The typed document in some JSON text. Warnings do not stop it.
 *
 * @throws InvalidDocument with every problem.
 */
export function parseJson<C extends Contract>(text: JsonText, contract?: C): Documents[C] {
  return documentIn(text, checkJsonText, jobFor(DOCUMENT_TYPES, contract, true)) as Documents[C];
}

/**
 * A value as a typed document, which may be the same object. Warnings do not stop it.
 *
 * @throws InvalidDocument with every problem.
 */
export function parse<C extends Contract>(value: unknown, contract?: C): Documents[C] {
  return documentIn(value, checkValue, jobFor(DOCUMENT_TYPES, contract, true)) as Documents[C];
}

/**
 * For tests: passes a valid value, as `validate` judges it.
 *
 * @throws InvalidDocument, whose message lists the problems.
 */
export function assertValid(value: unknown, contract?: Contract, options?: Options): void {
  documentIn(value, checkValue, jobFor(DOCUMENT_TYPES, contract, false, options));
}

type Check<Input> = (input: Input, job: Job) => unknown;

export function checkJsonText(text: JsonText, job: Job): unknown {
  return checkText(asText(text), job);
}

export function verdictOn<Input>(input: Input, check: Check<Input>, job: Job): Validation {
  check(input, job);
  return job.verdict.validation();
}

export function documentIn<Input>(input: Input, check: Check<Input>, job: Job): unknown {
  const document = check(input, job);
  const validation = job.verdict.validation();
  if (validation.ok) return document;
  throw new InvalidDocument(validation);
}

function asText(text: JsonText): Text {
  if (typeof text === "string" || text instanceof Uint8Array) return text;
  if (text instanceof ArrayBuffer) return new Uint8Array(text);
  const view: unknown = text; // Another realm's bytes are no instance of this one's.
  if (!ArrayBuffer.isView(view)) throw new TypeError(phrases.notText(kindOf(text)));
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
