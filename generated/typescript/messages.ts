// Generated from schemas/ by `nox -s generate`. Do not edit.

import { figure } from "../../typescript/src/counting.js";
import { type Finding } from "../../typescript/src/findings.js";
import { kindOf, show } from "../../typescript/src/wording.js";

export function jsonEncodingWide(pointer: string): Finding {
  return { code: "json.encoding", pointer, message: "found UTF-16 or UTF-32 text; save it as UTF-8" };
}

export function jsonEncodingCompressed(pointer: string): Finding {
  return { code: "json.encoding", pointer, message: "found compressed data; unpack it, or name the file with its suffix, such as .jsonl.gz" };
}

export function jsonEncodingCutShort(pointer: string): Finding {
  return { code: "json.encoding", pointer, message: "the text is cut short in the middle of a character; expected whole UTF-8" };
}

export function jsonEncodingByte(pointer: string, digits: string): Finding {
  return { code: "json.encoding", pointer, message: "found the byte 0x" + digits + "; save the text as UTF-8" };
}

export function jsonSyntaxCutShort(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "the text ends before the JSON value does" };
}

export function jsonSyntaxLoneBracket(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found only an opening bracket; in JSON Lines, a document must be on one line" };
}

export function jsonSyntaxSeveralValues(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a second value after an indented one; write one a line, as `jq -c .` does" };
}

export function jsonSyntaxSpreadValue(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a value on several lines, in a file named as JSON Lines; write one a line, as `jq -c .` does" };
}

export function jsonSyntaxSpreadArray(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found an array on several lines, in a file named as JSON Lines; write one item a line, as `jq -c '.[]'` does, or name the file .json and use --each" };
}

export function jsonSyntaxTrailingComma(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a comma before the closing bracket; JSON allows no trailing comma" };
}

export function jsonSyntaxLoneCr(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a CR alone after a value; end each line with LF or CRLF" };
}

export function jsonSyntaxExtra(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found more after the end of the document; expected one JSON value" };
}

export function jsonSyntaxControl(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a raw line break or control character in a string; escape it" };
}

export function jsonSyntaxBadEscape(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a backslash that starts no JSON escape; write \\\\ for a backslash" };
}

export function jsonSyntaxNoKey(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "expected a key in double quotes" };
}

export function jsonSyntaxNoComma(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "expected a comma or a closing bracket" };
}

export function jsonSyntaxNoColon(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "expected a colon after the key" };
}

export function jsonSyntaxNoValue(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "expected a JSON value" };
}

export function jsonSyntaxComment(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a comment; JSON has none" };
}

export function jsonSyntaxQuote(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a single or curly quote; JSON strings take straight double quotes (\")" };
}

export function jsonSyntaxForeignWord(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a word of another language; use true, false or null" };
}

export function jsonSyntaxNan(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found NaN, which is not a JSON number; use null or a string" };
}

export function jsonSyntaxInfinity(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found Infinity, which is not a JSON number; use null or a string" };
}

export function jsonSyntaxNegativeInfinity(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found -Infinity, which is not a JSON number; use null or a string" };
}

export function jsonSyntaxCodeFence(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a Markdown code fence; expected the JSON inside it alone" };
}

export function jsonSyntaxMergeConflict(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a merge conflict marker; expected JSON" };
}

export function jsonSyntaxInnerBom(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a byte order mark that is not at the start, as when files are joined" };
}

export function jsonSyntaxOddSpace(pointer: string): Finding {
  return { code: "json.syntax", pointer, message: "found a non-ASCII space; expected a plain one" };
}

export function jsonEmpty(pointer: string): Finding {
  return { code: "json.empty", pointer, message: "found nothing; expected a JSON document" };
}

export function jsonTooLarge(pointer: string): Finding {
  return { code: "json.too-large", pointer, message: "the document is over the limit of 16 MiB" };
}

export function jsonTooDeepText(pointer: string): Finding {
  return { code: "json.too-deep", pointer, message: "the JSON is nested far past the 128 levels allowed" };
}

export function jsonTooDeepValue(pointer: string): Finding {
  return { code: "json.too-deep", pointer, message: "the value contains itself, or is nested far past the 128 levels allowed" };
}

export function jsonNumberRange(pointer: string): Finding {
  return { code: "json.number-range", pointer, message: "found a number too large for a double" };
}

export function jsonNotJson(pointer: string, what: string): Finding {
  return { code: "json.not-json", pointer, message: "found " + what + "; expected plain JSON" };
}

export function contractUnknownArray(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "found an array; check each of its items" };
}

export function contractUnknownScalar(pointer: string, found: unknown): Finding {
  return { code: "contract.unknown", pointer, message: "found " + kindOf(found) + "; expected an object" };
}

export function contractUnknownObject(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "found an object of no known contract; expected an \"ax\" key, \"type\": \"operation_outcome\", or a \"root\", \"trigger\" or \"goal\" object" };
}

export function contractUnknownNothingAt(pointer: string, at: unknown): Finding {
  return { code: "contract.unknown", pointer, message: "found nothing at " + show(at) };
}

export function contractUnknownJournalAsLines(pointer: string, contract: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a journal, not lines of " + contract + "; leave out --contract" };
}

export function contractUnknownJournalHeader(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "found a journal's header, which must be the whole first line of its own file" };
}

export function contractUnknownCodexLog(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a session log of Codex; `outcomes sessions import` reads those" };
}

export function contractUnknownClaudeCodeLog(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a session log of Claude Code; `outcomes sessions import` reads those" };
}

export function contractUnknownZiOutcomeEvent(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a Zi event; check the .outcome inside it" };
}

export function contractUnknownZiEntryEvent(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a Zi event; check the .entry inside it" };
}

export function contractUnknownZiFrame(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a Zi RPC frame; check its .event.outcome" };
}

export function contractUnknownZiPage(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a page from Zi; check each of its .outcomes" };
}

export function contractUnknownZiResponse(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a Zi RPC response; check each of its .result.outcomes" };
}

export function contractUnknownZimmerResponse(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a Zimmer response; check its .outcome_analysis" };
}

export function contractUnknownOldTag(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this has an outcome tag of an older draft or another project; expected an \"ax\" key" };
}

export function contractUnknownBareError(pointer: string): Finding {
  return { code: "contract.unknown", pointer, message: "this is a bare error; expected it inside a refused or failed outcome/1" };
}

export function schemaTypeOther(pointer: string, found: string, expected: string): Finding {
  return { code: "schema.type", pointer, message: "found " + found + "; expected " + expected };
}

export function schemaTypeString(pointer: string, found: unknown, expected: string): Finding {
  return { code: "schema.type", pointer, message: "found the string " + show(found) + "; expected " + expected };
}

export function schemaTypeChoice(pointer: string, found: string, choices: string, hint: string): Finding {
  return { code: "schema.type", pointer, message: "found " + found + "; expected " + choices + hint };
}

export function schemaTypeKeyword(pointer: string, found: string, keyword: string): Finding {
  return { code: "schema.type", pointer, message: "found " + found + ", which does not fit its schema's " + keyword };
}

export function schemaRequiredMissing(pointer: string, key: unknown): Finding {
  return { code: "schema.required", pointer, message: "the key " + show(key) + " is missing" };
}

export function schemaRequiredMisspelled(pointer: string, key: unknown, found: unknown): Finding {
  return { code: "schema.required", pointer, message: "the key " + show(key) + " is missing; found " + show(found) + " (did you mean " + show(key) + "?)" };
}

export function schemaRequiredNullable(pointer: string, key: unknown): Finding {
  return { code: "schema.required", pointer, message: "the key " + show(key) + " is missing; it may be null, but it must be there" };
}

export function schemaUnknownKeyNamed(pointer: string, key: unknown, hint: string): Finding {
  return { code: "schema.unknown-key", pointer, message: "the key " + show(key) + " is not allowed here" + hint };
}

export function schemaUnknownKeyUnnamed(pointer: string): Finding {
  return { code: "schema.unknown-key", pointer, message: "this key is not allowed here" };
}

export function schemaEnum(pointer: string, found: string, choices: string, hint: string): Finding {
  return { code: "schema.enum", pointer, message: "found " + found + "; expected " + choices + hint };
}

export function schemaBlank(pointer: string, found: string, expected: string): Finding {
  return { code: "schema.blank", pointer, message: "found " + found + "; expected " + expected };
}

export function schemaLengthShort(pointer: string, characters: string, least: number): Finding {
  return { code: "schema.length", pointer, message: "found " + characters + "; expected at least " + figure(least) };
}

export function schemaLengthLong(pointer: string, characters: string, most: number): Finding {
  return { code: "schema.length", pointer, message: "found " + characters + "; expected at most " + figure(most) };
}

export function schemaPatternTitled(pointer: string, found: string, title: string): Finding {
  return { code: "schema.pattern", pointer, message: "found " + found + "; expected " + title };
}

export function schemaPatternUntitled(pointer: string, found: string, pattern: string): Finding {
  return { code: "schema.pattern", pointer, message: "found " + found + "; expected a match of " + pattern };
}

export function schemaRangeMinimum(pointer: string, found: string, bound: string): Finding {
  return { code: "schema.range", pointer, message: "found " + found + "; expected at least " + bound };
}

export function schemaRangeMaximum(pointer: string, found: string, bound: string): Finding {
  return { code: "schema.range", pointer, message: "found " + found + "; expected at most " + bound };
}

export function schemaRangeExclusiveMinimum(pointer: string, found: string, bound: string): Finding {
  return { code: "schema.range", pointer, message: "found " + found + "; expected more than " + bound };
}

export function schemaRangeExclusiveMaximum(pointer: string, found: string, bound: string): Finding {
  return { code: "schema.range", pointer, message: "found " + found + "; expected less than " + bound };
}

export function schemaItemsFew(pointer: string, items: string, least: number): Finding {
  return { code: "schema.items", pointer, message: "found " + items + "; expected at least " + figure(least) };
}

export function schemaItemsMany(pointer: string, items: string, most: number): Finding {
  return { code: "schema.items", pointer, message: "found " + items + "; expected at most " + figure(most) };
}

export function schemaItemsExact(pointer: string, items: string, size: number): Finding {
  return { code: "schema.items", pointer, message: "found " + items + "; expected exactly " + figure(size) };
}

export function operationIdTooLong(pointer: string, size: number): Finding {
  return { code: "operation.id-too-long", pointer, message: "found " + figure(size) + " bytes; expected at most 256" };
}

export function operationEvidenceValues(pointer: string): Finding {
  return { code: "operation.evidence-values", pointer, message: "found more than the 4,096 values allowed" };
}

export function operationEvidenceDepth(pointer: string, depth: number): Finding {
  return { code: "operation.evidence-depth", pointer, message: "found " + figure(depth) + " levels; expected at most 32" };
}

export function operationEvidenceBytes(pointer: string, size: number): Finding {
  return { code: "operation.evidence-bytes", pointer, message: "found " + figure(size) + " bytes as compact JSON; expected at most 8,192" };
}

export function operationEvidenceSchemaType(pointer: string, found: unknown, expected: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found " + kindOf(found) + "; expected " + expected };
}

export function operationEvidenceSchemaChoice(pointer: string, choices: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found another value; expected " + choices };
}

export function operationEvidenceSchemaPattern(pointer: string, pattern: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found another string; expected a match of " + pattern };
}

export function operationEvidenceSchemaCostly(pointer: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a string that takes too long to match; expected a simpler pattern in the schema" };
}

export function operationEvidenceSchemaMinimum(pointer: string, bound: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a smaller number; expected at least " + show(bound) };
}

export function operationEvidenceSchemaMaximum(pointer: string, bound: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a larger number; expected at most " + show(bound) };
}

export function operationEvidenceSchemaExclusiveMinimum(pointer: string, bound: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found too small a number; expected more than " + show(bound) };
}

export function operationEvidenceSchemaExclusiveMaximum(pointer: string, bound: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found too large a number; expected less than " + show(bound) };
}

export function operationEvidenceSchemaMultiple(pointer: string, bound: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found another number; expected a multiple of " + show(bound) };
}

export function operationEvidenceSchemaShortString(pointer: string, size: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a shorter string; expected at least " + size };
}

export function operationEvidenceSchemaLongString(pointer: string, size: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a longer string; expected at most " + size };
}

export function operationEvidenceSchemaShortArray(pointer: string, size: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a shorter array; expected at least " + size };
}

export function operationEvidenceSchemaLongArray(pointer: string, size: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a longer array; expected at most " + size };
}

export function operationEvidenceSchemaSmallObject(pointer: string, size: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a smaller object; expected at least " + size };
}

export function operationEvidenceSchemaLargeObject(pointer: string, size: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a larger object; expected at most " + size };
}

export function operationEvidenceSchemaRepeated(pointer: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found two equal items; expected each to be different" };
}

export function operationEvidenceSchemaMissing(pointer: string, key: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "the key " + show(key) + " is missing" };
}

export function operationEvidenceSchemaNeeded(pointer: string, key: unknown, other: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "the key " + show(key) + " is missing; " + show(other) + " needs it" };
}

export function operationEvidenceSchemaUnknownKeys(pointer: string, unknown: string, hint: string, choices: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found " + unknown + hint + "; expected only " + choices };
}

export function operationEvidenceSchemaNoKeys(pointer: string, unknown: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found " + unknown + "; expected no keys" };
}

export function operationEvidenceSchemaUnevaluated(pointer: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found a key that is not allowed; expected only those that the schema names" };
}

export function operationEvidenceSchemaNothing(pointer: string, found: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found " + kindOf(found) + "; the schema allows nothing here" };
}

export function operationEvidenceSchemaSeveral(pointer: string, found: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found " + kindOf(found) + " that fits several alternatives; expected exactly one to fit" };
}

export function operationEvidenceSchemaNoAlternative(pointer: string, found: unknown, keyword: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found " + kindOf(found) + "; expected it to fit one of the " + show(keyword) + " alternatives" };
}

export function operationEvidenceSchemaNoTag(pointer: string, found: unknown, keyword: unknown, choices: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found " + kindOf(found) + "; expected it to fit one of the " + show(keyword) + " alternatives, marked by " + choices };
}

export function operationEvidenceSchemaKeyword(pointer: string, found: unknown, keyword: unknown): Finding {
  return { code: "operation.evidence-schema", pointer, message: "found " + kindOf(found) + "; expected it to fit the schema's " + show(keyword) };
}

export function operationEvidenceSchemaAmongKeys(pointer: string, fault: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "among its keys, " + fault };
}

export function operationEvidenceSchemaUnnamed(pointer: string, fault: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "at a key that the schema does not name, " + fault };
}

export function operationEvidenceSchemaWhen(pointer: string, result: unknown, fault: string): Finding {
  return { code: "operation.evidence-schema", pointer, message: "when the result is " + show(result) + ": " + fault };
}

export function operationNoEvidenceSchema(pointer: string, found: unknown, hint: string): Finding {
  return { code: "operation.no-evidence-schema", pointer, message: "found " + show(found) + ", which has no evidence schema" + hint };
}

export function operationEvidenceSchemaUnused(pointer: string, found: unknown, unused: unknown): Finding {
  return { code: "operation.evidence-schema-unused", pointer, message: "found " + show(found) + ", whose evidence was not checked; no record used the schema for " + show(unused) };
}

export function journalHeaderMissing(pointer: string): Finding {
  return { code: "journal.header", pointer, message: "expected a header, with \"type\": \"session\"" };
}

export function journalHeaderSecond(pointer: string): Finding {
  return { code: "journal.header", pointer, message: "found a second header; expected an entry" };
}

export function journalVersionOther(pointer: string, found: unknown, versions: string): Finding {
  return { code: "journal.version", pointer, message: "found " + show(found) + "; expected " + versions };
}

export function journalVersionPi(pointer: string, versions: string): Finding {
  return { code: "journal.version", pointer, message: "found 3, as in a session log of pi, which is not a journal; expected " + versions };
}

export function journalChainFirst(pointer: string, found: unknown): Finding {
  return { code: "journal.chain", pointer, message: "found " + show(found) + "; expected null, for the first entry" };
}

export function journalChainLater(pointer: string, found: unknown, expected: unknown): Finding {
  return { code: "journal.chain", pointer, message: "found " + show(found) + "; expected " + show(expected) + ", the id of the entry before" };
}

export function journalRepeatedId(pointer: string, found: unknown): Finding {
  return { code: "journal.repeated-id", pointer, message: "found " + show(found) + ", which an earlier entry has" };
}

export function journalRepeatedOperation(pointer: string, found: unknown): Finding {
  return { code: "journal.repeated-operation", pointer, message: "found " + show(found) + ", which already has an outcome" };
}

export function journalTornLine(pointer: string): Finding {
  return { code: "journal.torn-line", pointer, message: "the last line is cut short, and was skipped" };
}

export function journalUnknownType(pointer: string, found: unknown, hint: string): Finding {
  return { code: "journal.unknown-type", pointer, message: "found " + show(found) + ", which is not an entry type of Zi's" + hint };
}

export function journalTooLarge(pointer: string, size: number): Finding {
  return { code: "journal.too-large", pointer, message: "found " + figure(size) + " bytes; Zi reads at most 67,108,864" };
}

export function segmentTooMany(pointer: string): Finding {
  return { code: "segment.too-many", pointer, message: "found more than the 5,000 Segments allowed in a tree" };
}

export function segmentTooDeep(pointer: string): Finding {
  return { code: "segment.too-deep", pointer, message: "found Segments nested deeper than the 32 levels allowed" };
}

export function segmentId(pointer: string, found: unknown, position: unknown): Finding {
  return { code: "segment.id", pointer, message: "found " + show(found) + "; expected " + show(position) + ", its position" };
}

export function segmentCorrectionFirstRoot(pointer: string): Finding {
  return { code: "segment.correction-first", pointer, message: "found \"Correction\" on S0, which is the root; expected \"New\"" };
}

export function segmentCorrectionFirstChild(pointer: string, position: string): Finding {
  return { code: "segment.correction-first", pointer, message: "found \"Correction\" on " + position + ", which is a first child; expected \"New\"" };
}

export function segmentCorrectionAfterSuccess(pointer: string, position: string, prior: string): Finding {
  return { code: "segment.correction-after-success", pointer, message: position + " is a Correction, but " + prior + " before it is a Success" };
}

export function segmentLongMeta(pointer: string, length: number): Finding {
  return { code: "segment.long-meta", pointer, message: "found " + figure(length) + " characters, of which Zimmer would keep 200" };
}

export function segmentLongNotes(pointer: string, length: number): Finding {
  return { code: "segment.long-notes", pointer, message: "found " + figure(length) + " characters, of which Zimmer would keep 1,000" };
}

export function segmentUnknownEvent(pointer: string, found: unknown): Finding {
  return { code: "segment.unknown-event", pointer, message: "found " + show(found) + "; expected the id of an event in the session's transcript" };
}

export function segmentRangeOrder(pointer: string, first: unknown, last: unknown): Finding {
  return { code: "segment.range-order", pointer, message: "found " + show(first) + " and then " + show(last) + ", which comes before it in the transcript" };
}

export function segmentRangeOutside(pointer: string, position: string, outer: string): Finding {
  return { code: "segment.range-outside", pointer, message: position + " cites events outside those of " + outer + ", which holds it" };
}

export function actionVersionOther(pointer: string, found: unknown, expected: unknown): Finding {
  return { code: "action.version", pointer, message: "found " + show(found) + "; expected " + show(expected) };
}

export function actionVersionDraft(pointer: string, found: unknown, expected: unknown): Finding {
  return { code: "action.version", pointer, message: "found " + show(found) + ", the tag of an older draft; expected " + show(expected) };
}

export function actionTooManySteps(pointer: string, steps: number): Finding {
  return { code: "action.too-many-steps", pointer, message: "found " + figure(steps) + " steps; expected at most 1,000" };
}

export function actionAudienceOnlyYou(pointer: string): Finding {
  return { code: "action.audience-only-you", pointer, message: "found true, but the effect is \"others\"" };
}

export function actionAudienceGeneric(pointer: string, found: unknown): Finding {
  return { code: "action.audience-generic", pointer, message: "found " + show(found) + ", which names nobody in particular" };
}

export function actionNeedsWhyReceipt(pointer: string): Finding {
  return { code: "action.needs-why", pointer, message: "found null; an effect that others see needs a receipt that says why" };
}

export function actionNeedsWhyReason(pointer: string, found: unknown): Finding {
  return { code: "action.needs-why", pointer, message: "found " + show(found) + "; an effect that others see needs a reason" };
}

export function actionDoneNotHolding(pointer: string): Finding {
  return { code: "action.done-not-holding", pointer, message: "found false, but a \"done\" action's effect holds or is not yet known" };
}

export function actionDoneWithError(pointer: string): Finding {
  return { code: "action.done-with-error", pointer, message: "found an error, but the state is \"done\"" };
}

export function actionDoneUnchecked(pointer: string): Finding {
  return { code: "action.done-unchecked", pointer, message: "the state is \"done\", but the effect was not checked" };
}

export function actionNeedsReceipt(pointer: string, state: string): Finding {
  return { code: "action.needs-receipt", pointer, message: "found null; the state \"" + state + "\" needs a receipt" };
}

export function actionNeedsNext(pointer: string, state: string): Finding {
  return { code: "action.needs-next", pointer, message: "found no steps; the state \"" + state + "\" needs at least one" };
}

export function actionUncertainKnows(pointer: string, found: unknown): Finding {
  return { code: "action.uncertain-knows", pointer, message: "found " + show(found) + "; the state \"uncertain\" needs null" };
}

export function actionNeedsError(pointer: string, state: string): Finding {
  return { code: "action.needs-error", pointer, message: "the key \"error\" is missing; the state \"" + state + "\" needs it" };
}

export function actionCannotHold(pointer: string, state: string): Finding {
  return { code: "action.cannot-hold", pointer, message: "found true, but nothing happened in the state \"" + state + "\"" };
}

export function actionNoWayForward(pointer: string): Finding {
  return { code: "action.no-way-forward", pointer, message: "found no steps, and the error has no fix" };
}

export function actionNeedsHuman(pointer: string): Finding {
  return { code: "action.needs-human", pointer, message: "the key \"human\" is missing; the state \"needs-human\" needs it" };
}

export function actionReceiptTime(pointer: string, found: unknown): Finding {
  return { code: "action.receipt-time", pointer, message: "found " + show(found) + "; expected an RFC 3339 time" };
}

/** What the text at a syntax fault starts with, and what that means. */
export const SYNTAX_SIGNS: [string, (pointer: string) => Finding][] = [
  ["/[/*]|#", jsonSyntaxComment],
  ["['\u2018\u2019\u201c\u201d]", jsonSyntaxQuote],
  ["(?:True|False|None|undefined)\\b", jsonSyntaxForeignWord],
  ["NaN", jsonSyntaxNan],
  ["Infinity", jsonSyntaxInfinity],
  ["-Infinity", jsonSyntaxNegativeInfinity],
  ["```", jsonSyntaxCodeFence],
  ["<{7}|={7}|>{7}", jsonSyntaxMergeConflict],
  ["\ufeff", jsonSyntaxInnerBom],
  ["[\u00a0\u2000-\u200b\u3000]", jsonSyntaxOddSpace],
];
