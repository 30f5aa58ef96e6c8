// Generated from schemas/ by `nox -s generate`. Do not edit.

import { figure } from "../../typescript/src/counting.js";

export const phrases = {
  null: () => "null",
  boolean: () => "a boolean",
  string: () => "a string",
  number: () => "a number",
  integer: () => "an integer",
  array: () => "an array",
  object: () => "an object",
  either: (others: string, last: string) => others + " or " + last,
  didYouMean: (choice: string) => " (did you mean " + choice + "?)",
  oneCharacter: () => "1 character",
  characters: (length: number) => figure(length) + " characters",
  oneItem: () => "1 item",
  items: (length: number) => figure(length) + " items",
  keyNotString: () => "a key that is not a string",
  pythonType: (name: string) => "a Python " + name,
  instanceOf: (name: string) => "an instance of " + name,
  notAContract: (found: string, hint: string, choices: string) => found + " is not a contract" + hint + "; use " + choices,
  notACode: (found: string, hint: string) => found + " is not a rule's code" + hint,
  invalidDocument: (errors: string) => "The document is invalid; it has " + errors + ":",
  oneError: () => "1 error",
  errors: (total: number) => figure(total) + " errors",
  orMore: (errors: string) => errors + " or more",
  wholeDocument: () => "the document",
  onLine: (line: string, place: string) => "line " + line + ", " + place,
  unnamedClass: () => "a class",
  typed: (name: string) => "a " + name,
  ignoreNotArray: (found: string) => "ignore is " + found + "; expected an array of rule codes",
  notText: (found: string) => "expected JSON text as a string or bytes, not " + found + "; for a value, use validate() or parse()",
};
