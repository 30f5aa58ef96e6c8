/** Checking a journal, a line at a time. */

import type { DocumentTypes } from "./document-type.js";
import { type Finding, isObject, type JsonObject, Unreadable } from "./findings.js";
import { codes, limits } from "./generated.js";
import * as messages from "./messages.js";
import { Chain } from "./rules/journal.js";
import { byteLength, isOver, lineEnding, linesOf, read, type Text, withoutBom } from "./text.js";
import type { Verdict } from "./verdict.js";

/** Check a whole journal. The value of each readable line is added to `values`, if that is given. */
export function checkJournal(
  text: Text,
  types: DocumentTypes,
  verdict: Verdict,
  values?: unknown[],
): void {
  let chain: Chain | undefined;
  for (const [line, number] of linesOf(withoutBom(text))) {
    const value = read(line);
    if (!(value instanceof Unreadable)) values?.push(value);
    if (chain) {
      verdict.add(checkEntry(value, line, chain, types), number);
      continue;
    }
    const foreign = isHeader(value) && types["journal-header"].limit?.(value);
    if (foreign) {
      verdict.stop(foreign, number);
      return;
    }
    const findings = checkHeader(value, types);
    verdict.add(findings, number);
    chain = new Chain(findings.length ? undefined : null);
  }
  if (isOver(text, limits.MAX_ZI_JOURNAL_BYTES)) {
    verdict.add([messages.journalTooLarge("", byteLength(text))], 1);
  }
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
