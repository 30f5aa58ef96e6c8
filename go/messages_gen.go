// Code generated from schemas/ by `nox -s generate`. DO NOT EDIT.

package outcomecontract

import (
	"regexp"
)

type messages struct{}

type phrases struct{}

// say makes a finding with each of the catalogue's messages.
var say messages

// phrase gives the pieces that fill their holes.
var phrase phrases

func (messages) jsonEncodingWide(pointer string) finding {
	return finding{code: CodeJSONEncoding, pointer: pointer, message: "found UTF-16 or UTF-32 text; save it as UTF-8"}
}

func (messages) jsonEncodingCompressed(pointer string) finding {
	return finding{code: CodeJSONEncoding, pointer: pointer, message: "found compressed data; unpack it, or name the file with its suffix, such as .jsonl.gz"}
}

func (messages) jsonEncodingCutShort(pointer string) finding {
	return finding{code: CodeJSONEncoding, pointer: pointer, message: "the text is cut short in the middle of a character; expected whole UTF-8"}
}

func (messages) jsonEncodingByte(pointer string, theDigits string) finding {
	return finding{code: CodeJSONEncoding, pointer: pointer, message: "found the byte 0x" + theDigits + "; save the text as UTF-8"}
}

func (messages) jsonSyntaxCutShort(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "the text ends before the JSON value does"}
}

func (messages) jsonSyntaxLoneBracket(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found only an opening bracket; in JSON Lines, a document must be on one line"}
}

func (messages) jsonSyntaxSeveralValues(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a second value after an indented one; write one a line, as `jq -c .` does"}
}

func (messages) jsonSyntaxSpreadValue(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a value on several lines, in a file named as JSON Lines; write one a line, as `jq -c .` does"}
}

func (messages) jsonSyntaxSpreadArray(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found an array on several lines, in a file named as JSON Lines; write one item a line, as `jq -c '.[]'` does, or name the file .json and use --each"}
}

func (messages) jsonSyntaxTrailingComma(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a comma before the closing bracket; JSON allows no trailing comma"}
}

func (messages) jsonSyntaxLoneCR(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a CR alone after a value; end each line with LF or CRLF"}
}

func (messages) jsonSyntaxExtra(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found more after the end of the document; expected one JSON value"}
}

func (messages) jsonSyntaxControl(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a raw line break or control character in a string; escape it"}
}

func (messages) jsonSyntaxBadEscape(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a backslash that starts no JSON escape; write \\\\ for a backslash"}
}

func (messages) jsonSyntaxNoKey(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "expected a key in double quotes"}
}

func (messages) jsonSyntaxNoComma(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "expected a comma or a closing bracket"}
}

func (messages) jsonSyntaxNoColon(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "expected a colon after the key"}
}

func (messages) jsonSyntaxNoValue(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "expected a JSON value"}
}

func (messages) jsonSyntaxComment(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a comment; JSON has none"}
}

func (messages) jsonSyntaxQuote(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a single or curly quote; JSON strings take straight double quotes (\")"}
}

func (messages) jsonSyntaxForeignWord(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a word of another language; use true, false or null"}
}

func (messages) jsonSyntaxNan(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found NaN, which is not a JSON number; use null or a string"}
}

func (messages) jsonSyntaxInfinity(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found Infinity, which is not a JSON number; use null or a string"}
}

func (messages) jsonSyntaxNegativeInfinity(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found -Infinity, which is not a JSON number; use null or a string"}
}

func (messages) jsonSyntaxCodeFence(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a Markdown code fence; expected the JSON inside it alone"}
}

func (messages) jsonSyntaxMergeConflict(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a merge conflict marker; expected JSON"}
}

func (messages) jsonSyntaxInnerBOM(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a byte order mark that is not at the start, as when files are joined"}
}

func (messages) jsonSyntaxOddSpace(pointer string) finding {
	return finding{code: CodeJSONSyntax, pointer: pointer, message: "found a non-ASCII space; expected a plain one"}
}

func (messages) jsonEmpty(pointer string) finding {
	return finding{code: CodeJSONEmpty, pointer: pointer, message: "found nothing; expected a JSON document"}
}

func (messages) jsonTooLarge(pointer string) finding {
	return finding{code: CodeJSONTooLarge, pointer: pointer, message: "the document is over the limit of 16 MiB"}
}

func (messages) jsonTooDeepText(pointer string) finding {
	return finding{code: CodeJSONTooDeep, pointer: pointer, message: "the JSON is nested far past the 128 levels allowed"}
}

func (messages) jsonTooDeepValue(pointer string) finding {
	return finding{code: CodeJSONTooDeep, pointer: pointer, message: "the value contains itself, or is nested far past the 128 levels allowed"}
}

func (messages) jsonNumberRange(pointer string) finding {
	return finding{code: CodeJSONNumberRange, pointer: pointer, message: "found a number too large for a double"}
}

func (messages) jsonNotJSON(pointer string, theWhat string) finding {
	return finding{code: CodeJSONNotJSON, pointer: pointer, message: "found " + theWhat + "; expected plain JSON"}
}

func (messages) contractUnknownArray(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "found an array; check each of its items"}
}

func (messages) contractUnknownScalar(pointer string, theFound value) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "found " + kindOf(theFound) + "; expected an object"}
}

func (messages) contractUnknownObject(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "found an object of no known contract; expected an \"ax\" key, \"type\": \"operation_outcome\", or a \"root\", \"trigger\" or \"goal\" object"}
}

func (messages) contractUnknownNothingAt(pointer string, theAt any) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "found nothing at " + show(theAt)}
}

func (messages) contractUnknownJournalAsLines(pointer string, theContract string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a journal, not lines of " + theContract + "; leave out --contract"}
}

func (messages) contractUnknownJournalHeader(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "found a journal's header, which must be the whole first line of its own file"}
}

func (messages) contractUnknownCodexLog(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a session log of Codex; `outcomes sessions import` reads those"}
}

func (messages) contractUnknownClaudeCodeLog(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a session log of Claude Code; `outcomes sessions import` reads those"}
}

func (messages) contractUnknownZiOutcomeEvent(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a Zi event; check the .outcome inside it"}
}

func (messages) contractUnknownZiEntryEvent(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a Zi event; check the .entry inside it"}
}

func (messages) contractUnknownZiFrame(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a Zi RPC frame; check its .event.outcome"}
}

func (messages) contractUnknownZiPage(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a page from Zi; check each of its .outcomes"}
}

func (messages) contractUnknownZiResponse(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a Zi RPC response; check each of its .result.outcomes"}
}

func (messages) contractUnknownZimmerResponse(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a Zimmer response; check its .outcome_analysis"}
}

func (messages) contractUnknownOldTag(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this has an outcome tag of an older draft or another project; expected an \"ax\" key"}
}

func (messages) contractUnknownBareError(pointer string) finding {
	return finding{code: CodeContractUnknown, pointer: pointer, message: "this is a bare error; expected it inside a refused or failed outcome/1"}
}

func (messages) schemaTypeOther(pointer string, theFound string, theExpected string) finding {
	return finding{code: CodeSchemaType, pointer: pointer, message: "found " + theFound + "; expected " + theExpected}
}

func (messages) schemaTypeString(pointer string, theFound any, theExpected string) finding {
	return finding{code: CodeSchemaType, pointer: pointer, message: "found the string " + show(theFound) + "; expected " + theExpected}
}

func (messages) schemaTypeChoice(pointer string, theFound string, theChoices string, theHint string) finding {
	return finding{code: CodeSchemaType, pointer: pointer, message: "found " + theFound + "; expected " + theChoices + theHint}
}

func (messages) schemaTypeKeyword(pointer string, theFound string, theKeyword string) finding {
	return finding{code: CodeSchemaType, pointer: pointer, message: "found " + theFound + ", which does not fit its schema's " + theKeyword}
}

func (messages) schemaRequiredMissing(pointer string, theKey any) finding {
	return finding{code: CodeSchemaRequired, pointer: pointer, message: "the key " + show(theKey) + " is missing"}
}

func (messages) schemaRequiredMisspelled(pointer string, theKey any, theFound any) finding {
	return finding{code: CodeSchemaRequired, pointer: pointer, message: "the key " + show(theKey) + " is missing; found " + show(theFound) + " (did you mean " + show(theKey) + "?)"}
}

func (messages) schemaRequiredNullable(pointer string, theKey any) finding {
	return finding{code: CodeSchemaRequired, pointer: pointer, message: "the key " + show(theKey) + " is missing; it may be null, but it must be there"}
}

func (messages) schemaUnknownKeyNamed(pointer string, theKey any, theHint string) finding {
	return finding{code: CodeSchemaUnknownKey, pointer: pointer, message: "the key " + show(theKey) + " is not allowed here" + theHint}
}

func (messages) schemaUnknownKeyUnnamed(pointer string) finding {
	return finding{code: CodeSchemaUnknownKey, pointer: pointer, message: "this key is not allowed here"}
}

func (messages) schemaEnum(pointer string, theFound string, theChoices string, theHint string) finding {
	return finding{code: CodeSchemaEnum, pointer: pointer, message: "found " + theFound + "; expected " + theChoices + theHint}
}

func (messages) schemaBlank(pointer string, theFound string, theExpected string) finding {
	return finding{code: CodeSchemaBlank, pointer: pointer, message: "found " + theFound + "; expected " + theExpected}
}

func (messages) schemaLengthShort(pointer string, theCharacters string, theLeast int) finding {
	return finding{code: CodeSchemaLength, pointer: pointer, message: "found " + theCharacters + "; expected at least " + figure(theLeast)}
}

func (messages) schemaLengthLong(pointer string, theCharacters string, theMost int) finding {
	return finding{code: CodeSchemaLength, pointer: pointer, message: "found " + theCharacters + "; expected at most " + figure(theMost)}
}

func (messages) schemaPatternTitled(pointer string, theFound string, theTitle string) finding {
	return finding{code: CodeSchemaPattern, pointer: pointer, message: "found " + theFound + "; expected " + theTitle}
}

func (messages) schemaPatternUntitled(pointer string, theFound string, thePattern string) finding {
	return finding{code: CodeSchemaPattern, pointer: pointer, message: "found " + theFound + "; expected a match of " + thePattern}
}

func (messages) schemaRangeMinimum(pointer string, theFound string, theBound string) finding {
	return finding{code: CodeSchemaRange, pointer: pointer, message: "found " + theFound + "; expected at least " + theBound}
}

func (messages) schemaRangeMaximum(pointer string, theFound string, theBound string) finding {
	return finding{code: CodeSchemaRange, pointer: pointer, message: "found " + theFound + "; expected at most " + theBound}
}

func (messages) schemaRangeExclusiveMinimum(pointer string, theFound string, theBound string) finding {
	return finding{code: CodeSchemaRange, pointer: pointer, message: "found " + theFound + "; expected more than " + theBound}
}

func (messages) schemaRangeExclusiveMaximum(pointer string, theFound string, theBound string) finding {
	return finding{code: CodeSchemaRange, pointer: pointer, message: "found " + theFound + "; expected less than " + theBound}
}

func (messages) schemaItemsFew(pointer string, theItems string, theLeast int) finding {
	return finding{code: CodeSchemaItems, pointer: pointer, message: "found " + theItems + "; expected at least " + figure(theLeast)}
}

func (messages) schemaItemsMany(pointer string, theItems string, theMost int) finding {
	return finding{code: CodeSchemaItems, pointer: pointer, message: "found " + theItems + "; expected at most " + figure(theMost)}
}

func (messages) schemaItemsExact(pointer string, theItems string, theSize int) finding {
	return finding{code: CodeSchemaItems, pointer: pointer, message: "found " + theItems + "; expected exactly " + figure(theSize)}
}

func (messages) operationIDTooLong(pointer string, theSize int) finding {
	return finding{code: CodeOperationIDTooLong, pointer: pointer, message: "found " + figure(theSize) + " bytes; expected at most 256"}
}

func (messages) operationEvidenceValues(pointer string) finding {
	return finding{code: CodeOperationEvidenceValues, pointer: pointer, message: "found more than the 4,096 values allowed"}
}

func (messages) operationEvidenceDepth(pointer string, theDepth int) finding {
	return finding{code: CodeOperationEvidenceDepth, pointer: pointer, message: "found " + figure(theDepth) + " levels; expected at most 32"}
}

func (messages) operationEvidenceBytes(pointer string, theSize int) finding {
	return finding{code: CodeOperationEvidenceBytes, pointer: pointer, message: "found " + figure(theSize) + " bytes as compact JSON; expected at most 8,192"}
}

func (messages) operationEvidenceSchemaType(pointer string, theFound value, theExpected string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found " + kindOf(theFound) + "; expected " + theExpected}
}

func (messages) operationEvidenceSchemaChoice(pointer string, theChoices string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found another value; expected " + theChoices}
}

func (messages) operationEvidenceSchemaPattern(pointer string, thePattern string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found another string; expected a match of " + thePattern}
}

func (messages) operationEvidenceSchemaCostly(pointer string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a string that takes too long to match; expected a simpler pattern in the schema"}
}

func (messages) operationEvidenceSchemaMinimum(pointer string, theBound any) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a smaller number; expected at least " + show(theBound)}
}

func (messages) operationEvidenceSchemaMaximum(pointer string, theBound any) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a larger number; expected at most " + show(theBound)}
}

func (messages) operationEvidenceSchemaExclusiveMinimum(pointer string, theBound any) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found too small a number; expected more than " + show(theBound)}
}

func (messages) operationEvidenceSchemaExclusiveMaximum(pointer string, theBound any) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found too large a number; expected less than " + show(theBound)}
}

func (messages) operationEvidenceSchemaMultiple(pointer string, theBound any) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found another number; expected a multiple of " + show(theBound)}
}

func (messages) operationEvidenceSchemaShortString(pointer string, theSize string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a shorter string; expected at least " + theSize}
}

func (messages) operationEvidenceSchemaLongString(pointer string, theSize string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a longer string; expected at most " + theSize}
}

func (messages) operationEvidenceSchemaShortArray(pointer string, theSize string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a shorter array; expected at least " + theSize}
}

func (messages) operationEvidenceSchemaLongArray(pointer string, theSize string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a longer array; expected at most " + theSize}
}

func (messages) operationEvidenceSchemaSmallObject(pointer string, theSize string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a smaller object; expected at least " + theSize}
}

func (messages) operationEvidenceSchemaLargeObject(pointer string, theSize string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a larger object; expected at most " + theSize}
}

func (messages) operationEvidenceSchemaRepeated(pointer string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found two equal items; expected each to be different"}
}

func (messages) operationEvidenceSchemaMissing(pointer string, theKey any) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "the key " + show(theKey) + " is missing"}
}

func (messages) operationEvidenceSchemaNeeded(pointer string, theKey any, theOther any) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "the key " + show(theKey) + " is missing; " + show(theOther) + " needs it"}
}

func (messages) operationEvidenceSchemaUnknownKeys(pointer string, theUnknown string, theHint string, theChoices string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found " + theUnknown + theHint + "; expected only " + theChoices}
}

func (messages) operationEvidenceSchemaNoKeys(pointer string, theUnknown string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found " + theUnknown + "; expected no keys"}
}

func (messages) operationEvidenceSchemaUnevaluated(pointer string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found a key that is not allowed; expected only those that the schema names"}
}

func (messages) operationEvidenceSchemaNothing(pointer string, theFound value) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found " + kindOf(theFound) + "; the schema allows nothing here"}
}

func (messages) operationEvidenceSchemaSeveral(pointer string, theFound value) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found " + kindOf(theFound) + " that fits several alternatives; expected exactly one to fit"}
}

func (messages) operationEvidenceSchemaNoAlternative(pointer string, theFound value, theKeyword any) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found " + kindOf(theFound) + "; expected it to fit one of the " + show(theKeyword) + " alternatives"}
}

func (messages) operationEvidenceSchemaNoTag(pointer string, theFound value, theKeyword any, theChoices string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found " + kindOf(theFound) + "; expected it to fit one of the " + show(theKeyword) + " alternatives, marked by " + theChoices}
}

func (messages) operationEvidenceSchemaKeyword(pointer string, theFound value, theKeyword any) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "found " + kindOf(theFound) + "; expected it to fit the schema's " + show(theKeyword)}
}

func (messages) operationEvidenceSchemaAmongKeys(pointer string, theFault string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "among its keys, " + theFault}
}

func (messages) operationEvidenceSchemaUnnamed(pointer string, theFault string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "at a key that the schema does not name, " + theFault}
}

func (messages) operationEvidenceSchemaWhen(pointer string, theResult any, theFault string) finding {
	return finding{code: CodeOperationEvidenceSchema, pointer: pointer, message: "when the result is " + show(theResult) + ": " + theFault}
}

func (messages) operationNoEvidenceSchema(pointer string, theFound any, theHint string) finding {
	return finding{code: CodeOperationNoEvidenceSchema, pointer: pointer, message: "found " + show(theFound) + ", which has no evidence schema" + theHint}
}

func (messages) operationEvidenceSchemaUnused(pointer string, theFound any, theUnused any) finding {
	return finding{code: CodeOperationEvidenceSchemaUnused, pointer: pointer, message: "found " + show(theFound) + ", whose evidence was not checked; no record used the schema for " + show(theUnused)}
}

func (messages) journalHeaderMissing(pointer string) finding {
	return finding{code: CodeJournalHeader, pointer: pointer, message: "expected a header, with \"type\": \"session\""}
}

func (messages) journalHeaderSecond(pointer string) finding {
	return finding{code: CodeJournalHeader, pointer: pointer, message: "found a second header; expected an entry"}
}

func (messages) journalVersionOther(pointer string, theFound any, theVersions string) finding {
	return finding{code: CodeJournalVersion, pointer: pointer, message: "found " + show(theFound) + "; expected " + theVersions}
}

func (messages) journalVersionPi(pointer string, theVersions string) finding {
	return finding{code: CodeJournalVersion, pointer: pointer, message: "found 3, as in a session log of pi, which is not a journal; expected " + theVersions}
}

func (messages) journalChainFirst(pointer string, theFound any) finding {
	return finding{code: CodeJournalChain, pointer: pointer, message: "found " + show(theFound) + "; expected null, for the first entry"}
}

func (messages) journalChainLater(pointer string, theFound any, theExpected any) finding {
	return finding{code: CodeJournalChain, pointer: pointer, message: "found " + show(theFound) + "; expected " + show(theExpected) + ", the id of the entry before"}
}

func (messages) journalRepeatedID(pointer string, theFound any) finding {
	return finding{code: CodeJournalRepeatedID, pointer: pointer, message: "found " + show(theFound) + ", which an earlier entry has"}
}

func (messages) journalRepeatedOperation(pointer string, theFound any) finding {
	return finding{code: CodeJournalRepeatedOperation, pointer: pointer, message: "found " + show(theFound) + ", which already has an outcome"}
}

func (messages) journalTornLine(pointer string) finding {
	return finding{code: CodeJournalTornLine, pointer: pointer, message: "the last line is cut short, and was skipped"}
}

func (messages) journalUnknownType(pointer string, theFound any, theHint string) finding {
	return finding{code: CodeJournalUnknownType, pointer: pointer, message: "found " + show(theFound) + ", which is not an entry type of Zi's" + theHint}
}

func (messages) journalTooLarge(pointer string, theSize int) finding {
	return finding{code: CodeJournalTooLarge, pointer: pointer, message: "found " + figure(theSize) + " bytes; Zi reads at most 67,108,864"}
}

func (messages) segmentTooMany(pointer string) finding {
	return finding{code: CodeSegmentTooMany, pointer: pointer, message: "found more than the 5,000 Segments allowed in a tree"}
}

func (messages) segmentTooDeep(pointer string) finding {
	return finding{code: CodeSegmentTooDeep, pointer: pointer, message: "found Segments nested deeper than the 32 levels allowed"}
}

func (messages) segmentID(pointer string, theFound any, thePosition any) finding {
	return finding{code: CodeSegmentID, pointer: pointer, message: "found " + show(theFound) + "; expected " + show(thePosition) + ", its position"}
}

func (messages) segmentCorrectionFirstRoot(pointer string) finding {
	return finding{code: CodeSegmentCorrectionFirst, pointer: pointer, message: "found \"Correction\" on S0, which is the root; expected \"New\""}
}

func (messages) segmentCorrectionFirstChild(pointer string, thePosition string) finding {
	return finding{code: CodeSegmentCorrectionFirst, pointer: pointer, message: "found \"Correction\" on " + thePosition + ", which is a first child; expected \"New\""}
}

func (messages) segmentCorrectionAfterSuccess(pointer string, thePosition string, thePrior string) finding {
	return finding{code: CodeSegmentCorrectionAfterSuccess, pointer: pointer, message: thePosition + " is a Correction, but " + thePrior + " before it is a Success"}
}

func (messages) segmentLongMeta(pointer string, theLength int) finding {
	return finding{code: CodeSegmentLongMeta, pointer: pointer, message: "found " + figure(theLength) + " characters, of which Zimmer would keep 200"}
}

func (messages) segmentLongNotes(pointer string, theLength int) finding {
	return finding{code: CodeSegmentLongNotes, pointer: pointer, message: "found " + figure(theLength) + " characters, of which Zimmer would keep 1,000"}
}

func (messages) segmentUnknownEvent(pointer string, theFound any) finding {
	return finding{code: CodeSegmentUnknownEvent, pointer: pointer, message: "found " + show(theFound) + "; expected the id of an event in the session's transcript"}
}

func (messages) segmentRangeOrder(pointer string, theFirst any, theLast any) finding {
	return finding{code: CodeSegmentRangeOrder, pointer: pointer, message: "found " + show(theFirst) + " and then " + show(theLast) + ", which comes before it in the transcript"}
}

func (messages) segmentRangeOutside(pointer string, thePosition string, theOuter string) finding {
	return finding{code: CodeSegmentRangeOutside, pointer: pointer, message: thePosition + " cites events outside those of " + theOuter + ", which holds it"}
}

func (messages) actionVersionOther(pointer string, theFound any, theExpected any) finding {
	return finding{code: CodeActionVersion, pointer: pointer, message: "found " + show(theFound) + "; expected " + show(theExpected)}
}

func (messages) actionVersionDraft(pointer string, theFound any, theExpected any) finding {
	return finding{code: CodeActionVersion, pointer: pointer, message: "found " + show(theFound) + ", the tag of an older draft; expected " + show(theExpected)}
}

func (messages) actionTooManySteps(pointer string, theSteps int) finding {
	return finding{code: CodeActionTooManySteps, pointer: pointer, message: "found " + figure(theSteps) + " steps; expected at most 1,000"}
}

func (messages) actionAudienceOnlyYou(pointer string) finding {
	return finding{code: CodeActionAudienceOnlyYou, pointer: pointer, message: "found true, but the effect is \"others\""}
}

func (messages) actionAudienceGeneric(pointer string, theFound any) finding {
	return finding{code: CodeActionAudienceGeneric, pointer: pointer, message: "found " + show(theFound) + ", which names nobody in particular"}
}

func (messages) actionNeedsWhyReceipt(pointer string) finding {
	return finding{code: CodeActionNeedsWhy, pointer: pointer, message: "found null; an effect that others see needs a receipt that says why"}
}

func (messages) actionNeedsWhyReason(pointer string, theFound any) finding {
	return finding{code: CodeActionNeedsWhy, pointer: pointer, message: "found " + show(theFound) + "; an effect that others see needs a reason"}
}

func (messages) actionDoneNotHolding(pointer string) finding {
	return finding{code: CodeActionDoneNotHolding, pointer: pointer, message: "found false, but a \"done\" action's effect holds or is not yet known"}
}

func (messages) actionDoneWithError(pointer string) finding {
	return finding{code: CodeActionDoneWithError, pointer: pointer, message: "found an error, but the state is \"done\""}
}

func (messages) actionDoneUnchecked(pointer string) finding {
	return finding{code: CodeActionDoneUnchecked, pointer: pointer, message: "the state is \"done\", but the effect was not checked"}
}

func (messages) actionNeedsReceipt(pointer string, theState string) finding {
	return finding{code: CodeActionNeedsReceipt, pointer: pointer, message: "found null; the state \"" + theState + "\" needs a receipt"}
}

func (messages) actionNeedsNext(pointer string, theState string) finding {
	return finding{code: CodeActionNeedsNext, pointer: pointer, message: "found no steps; the state \"" + theState + "\" needs at least one"}
}

func (messages) actionUncertainKnows(pointer string, theFound any) finding {
	return finding{code: CodeActionUncertainKnows, pointer: pointer, message: "found " + show(theFound) + "; the state \"uncertain\" needs null"}
}

func (messages) actionNeedsError(pointer string, theState string) finding {
	return finding{code: CodeActionNeedsError, pointer: pointer, message: "the key \"error\" is missing; the state \"" + theState + "\" needs it"}
}

func (messages) actionCannotHold(pointer string, theState string) finding {
	return finding{code: CodeActionCannotHold, pointer: pointer, message: "found true, but nothing happened in the state \"" + theState + "\""}
}

func (messages) actionNoWayForward(pointer string) finding {
	return finding{code: CodeActionNoWayForward, pointer: pointer, message: "found no steps, and the error has no fix"}
}

func (messages) actionNeedsHuman(pointer string) finding {
	return finding{code: CodeActionNeedsHuman, pointer: pointer, message: "the key \"human\" is missing; the state \"needs-human\" needs it"}
}

func (messages) actionReceiptTime(pointer string, theFound any) finding {
	return finding{code: CodeActionReceiptTime, pointer: pointer, message: "found " + show(theFound) + "; expected an RFC 3339 time"}
}

func (phrases) null() string {
	return "null"
}

func (phrases) boolean() string {
	return "a boolean"
}

func (phrases) string() string {
	return "a string"
}

func (phrases) number() string {
	return "a number"
}

func (phrases) integer() string {
	return "an integer"
}

func (phrases) array() string {
	return "an array"
}

func (phrases) object() string {
	return "an object"
}

func (phrases) either(theOthers string, theLast string) string {
	return theOthers + " or " + theLast
}

func (phrases) didYouMean(theChoice string) string {
	return " (did you mean " + theChoice + "?)"
}

func (phrases) oneCharacter() string {
	return "1 character"
}

func (phrases) characters(theLength int) string {
	return figure(theLength) + " characters"
}

func (phrases) oneItem() string {
	return "1 item"
}

func (phrases) items(theLength int) string {
	return figure(theLength) + " items"
}

func (phrases) oneKey() string {
	return "1 key"
}

func (phrases) keys(theLength int) string {
	return figure(theLength) + " keys"
}

func (phrases) oneUnknownKey() string {
	return "1 unknown key"
}

func (phrases) unknownKeys(theLength int) string {
	return figure(theLength) + " unknown keys"
}

func (phrases) matchOf(thePattern string) string {
	return "a match of " + thePattern
}

func (phrases) moreChoices(theRest int) string {
	return "one of " + figure(theRest) + " more"
}

func (phrases) keyNotString() string {
	return "a key that is not a string"
}

func (phrases) pythonType(theName string) string {
	return "a Python " + theName
}

func (phrases) instanceOf(theName string) string {
	return "an instance of " + theName
}

func (phrases) notAContract(theFound string, theHint string, theChoices string) string {
	return theFound + " is not a contract" + theHint + "; use " + theChoices
}

func (phrases) notACode(theFound string, theHint string) string {
	return theFound + " is not a rule's code" + theHint
}

func (phrases) invalidDocument(theErrors string) string {
	return "The document is invalid; it has " + theErrors + ":"
}

func (phrases) oneError() string {
	return "1 error"
}

func (phrases) errors(theTotal int) string {
	return figure(theTotal) + " errors"
}

func (phrases) oneWarning() string {
	return "1 warning"
}

func (phrases) warnings(theTotal int) string {
	return figure(theTotal) + " warnings"
}

func (phrases) orMore(theErrors string) string {
	return theErrors + " or more"
}

func (phrases) wholeDocument() string {
	return "the document"
}

func (phrases) onLine(theLine string, thePlace string) string {
	return "line " + theLine + ", " + thePlace
}

func (phrases) unnamedClass() string {
	return "a class"
}

func (phrases) typed(theName string) string {
	return "a " + theName
}

func (phrases) ignoreNotArray(theFound string) string {
	return "ignore is " + theFound + "; expected an array of rule codes"
}

func (phrases) notText(theFound string) string {
	return "expected JSON text as a string or bytes, not " + theFound + "; for a value, use validate() or parse()"
}

var syntaxSigns = []syntaxSign{
	{regexp.MustCompile("^(?:/[/*]|#)"), say.jsonSyntaxComment},
	{regexp.MustCompile("^(?:['\u2018\u2019\u201c\u201d])"), say.jsonSyntaxQuote},
	{regexp.MustCompile("^(?:(?:True|False|None|undefined)\\b)"), say.jsonSyntaxForeignWord},
	{regexp.MustCompile("^(?:NaN)"), say.jsonSyntaxNan},
	{regexp.MustCompile("^(?:Infinity)"), say.jsonSyntaxInfinity},
	{regexp.MustCompile("^(?:-Infinity)"), say.jsonSyntaxNegativeInfinity},
	{regexp.MustCompile("^(?:```)"), say.jsonSyntaxCodeFence},
	{regexp.MustCompile("^(?:<{7}|={7}|>{7})"), say.jsonSyntaxMergeConflict},
	{regexp.MustCompile("^(?:\ufeff)"), say.jsonSyntaxInnerBOM},
	{regexp.MustCompile("^(?:[\u00a0\u2000-\u200b\u3000])"), say.jsonSyntaxOddSpace},
}
