/** Checking a journal, a line at a time. */

import type { DocumentTypes } from "./document-type.js";
import { type Finding, isObject, type JsonObject, Unreadable } from "./findings.js";
import { codes, limits } from "./generated.js";
import type { Job } from "./job.js";
import * as messages from "./messages.js";
import { Chain } from "./rules/journal.js";
import { byteLength, isOver, lineEnding, linesOf, read, type Text, withoutBom } from "./text.js";

/**
 * Check a whole journal, whose text is not blank.
 *
 * With `keep` it gives the lines' values, which are of use only if the verdict passes them.
 */
export function checkJournal(text: Text, job: Job): unknown {
  const { types, verdict } = job;
  const lines = linesOf(withoutBom(text));
  const [first = "", number] = lines.next().value ?? [];
  const header = read(first);
  const foreign = isHeader(header) && types["journal-header"].limit?.(header);
  if (foreign) return verdict.stop(foreign, number);
  const findings = checkHeader(header, types);
  verdict.add(findings, number);

  const entries = checkEntries(lines, new Chain(findings.length ? undefined : null), job);
  if (isOver(text, limits.MAX_ZI_JOURNAL_BYTES)) {
    verdict.add([messages.journalTooLarge("", byteLength(text))], 1);
  }
  return { header, entries };
}

function checkEntries(lines: Iterable<[Text, number]>, chain: Chain, job: Job): unknown[] {
  const { types, verdict, keep } = job;
  const entries = [];
  for (const [line, number] of lines) {
    const value = read(line);
    verdict.add(checkEntry(value, line, chain, types), number);
    if (keep && !(value instanceof Unreadable)) entries.push(value);
  }
  return entries;
}

function isHeader(value: unknown): value is JsonObject {
  return isObject(value) && value.type === "session";
}

function checkHeader(value: unknown, types: DocumentTypes): Finding[] {
  if (value instanceof Unreadable) return [value.finding];
  if (!isHeader(value)) return [messages.journalHeaderMissing("")];
  return types["journal-header"].check(value);
}

function checkEntry(value: unknown, line: Text, chain: Chain, types: DocumentTypes): Finding[] {
  if (value instanceof Unreadable) {
    const { code } = value.finding;
    const torn = (code === codes.JSON_SYNTAX || code === codes.JSON_ENCODING) && !lineEnding(line);
    return [torn ? messages.journalTornLine("") : value.finding, ...chain.link()];
  }
  if (isHeader(value)) return [messages.journalHeaderSecond(""), ...chain.link()];
  if (!isObject(value)) return [...types["journal-entry"].check(value), ...chain.link()];

  const isOutcome = value.type === "operation_outcome";
  const type = isOutcome ? types["operation-outcome"] : types["journal-entry"];
  const findings = type.check(value, line);
  const misplaced = chain.link(
    sound<string>(value.id, "/id", findings),
    sound<string | null>(value.parentId, "/parentId", findings),
    isOutcome ? sound<string>(value.operationId, "/operationId", findings) : undefined,
  );
  return misplaced.length ? misplaced.concat(findings) : findings;
}

/** A field's value, unless it has the wrong shape. */
function sound<Field>(value: unknown, pointer: string, findings: Finding[]): Field | undefined {
  for (const found of findings) {
    if (found.pointer === pointer && /^(json|schema)\./.test(found.code)) return undefined;
  }
  return value as Field;
}
