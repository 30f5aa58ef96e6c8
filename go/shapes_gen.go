// Code generated from schemas/ by `nox -s generate`. DO NOT EDIT.

package outcomecontract

import (
	"regexp"
)

var fieldsAudience = []field{
	{"only", true, false},
	{"who", true, false},
}

func checkAudience(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "only":
			required++
			checkBoolean1(f, member)
		case "who":
			required++
			checkString2(f, member)
		}
	}
	if required < 2 {
		f.missingKeys(v, fieldsAudience)
	}
}

var fieldsTarget = []field{
	{"kind", true, false},
	{"id", true, false},
	{"name", false, false},
}

func checkTarget(f *faults, v value) {
	if !v.is(kindObject) && !v.is(kindNull) {
		f.wrongType(v, "an object or null")
		return
	}
	if v.is(kindObject) {
		required := 0
		for member := v.first(); member.exists(); member = member.next() {
			switch member.key() {
			case "kind":
				required++
				checkString2(f, member)
			case "id":
				required++
				checkString2(f, member)
			case "name":
				checkString3(f, member)
			}
		}
		if required < 2 {
			f.missingKeys(v, fieldsTarget)
		}
	}
}

var fieldsPostcondition = []field{
	{"checked", true, false},
	{"holds", true, true},
	{"how", true, false},
}

func checkPostcondition(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "checked":
			required++
			checkBoolean1(f, member)
		case "holds":
			required++
			checkBoolean4(f, member)
		case "how":
			required++
			checkString2(f, member)
		}
	}
	if required < 3 {
		f.missingKeys(v, fieldsPostcondition)
	}
}

var fieldsReceipt = []field{
	{"id", true, false},
	{"at", true, false},
	{"by", true, false},
	{"why", true, true},
}

func checkReceipt(f *faults, v value) {
	if !v.is(kindObject) && !v.is(kindNull) {
		f.wrongType(v, "an object or null")
		return
	}
	if v.is(kindObject) {
		required := 0
		for member := v.first(); member.exists(); member = member.next() {
			switch member.key() {
			case "id":
				required++
				checkString2(f, member)
			case "at":
				required++
				checkString2(f, member)
			case "by":
				required++
				checkString2(f, member)
			case "why":
				required++
				checkString5(f, member)
			}
		}
		if required < 4 {
			f.missingKeys(v, fieldsReceipt)
		}
	}
}

var fieldsNextStep = []field{
	{"command", true, false},
	{"why", true, false},
	{"sourceCheckout", false, false},
}

func checkNextStep(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "command":
			required++
			checkString2(f, member)
		case "why":
			required++
			checkString2(f, member)
		case "sourceCheckout":
			checkBoolean6(f, member)
		}
	}
	if required < 2 {
		f.missingKeys(v, fieldsNextStep)
	}
}

var fieldsActionError = []field{
	{"code", true, false},
	{"exit", true, false},
	{"thing", true, false},
	{"problem", true, false},
	{"fix", true, true},
	{"message", true, false},
}

func checkActionError(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "code":
			required++
			checkString2(f, member)
		case "exit":
			required++
			checkInteger7(f, member)
		case "thing":
			required++
			checkString3(f, member)
		case "problem":
			required++
			checkString3(f, member)
		case "fix":
			required++
			checkString5(f, member)
		case "message":
			required++
			checkString2(f, member)
		}
	}
	if required < 6 {
		f.missingKeys(v, fieldsActionError)
	}
}

var fieldsHuman = []field{
	{"reason", true, false},
	{"resume", true, false},
}

func checkHuman(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "reason":
			required++
			checkString2(f, member)
		case "resume":
			required++
			checkNextStep(f, member)
		}
	}
	if required < 2 {
		f.missingKeys(v, fieldsHuman)
	}
}

var fieldsActionOutcome = []field{
	{"ax", true, false},
	{"action", true, false},
	{"effect", true, false},
	{"audience", true, false},
	{"target", true, true},
	{"state", true, false},
	{"summary", true, false},
	{"postcondition", true, false},
	{"receipt", true, true},
	{"next", true, false},
	{"error", false, false},
	{"human", false, false},
}

func checkActionOutcome(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "ax":
			required++
			checkString8(f, member)
		case "action":
			required++
			checkString2(f, member)
		case "effect":
			required++
			checkString9(f, member)
		case "audience":
			required++
			checkAudience(f, member)
		case "target":
			required++
			checkTarget(f, member)
		case "state":
			required++
			checkString10(f, member)
		case "summary":
			required++
			checkString2(f, member)
		case "postcondition":
			required++
			checkPostcondition(f, member)
		case "receipt":
			required++
			checkReceipt(f, member)
		case "next":
			required++
			checkArray11(f, member)
		case "error":
			checkActionError(f, member)
		case "human":
			checkHuman(f, member)
		}
	}
	if required < 10 {
		f.missingKeys(v, fieldsActionOutcome)
	}
}

var fieldsOperationOutcome = []field{
	{"type", true, false},
	{"id", true, false},
	{"parentId", true, true},
	{"timestamp", true, false},
	{"operationId", true, false},
	{"capability", true, false},
	{"operation", true, false},
	{"result", true, false},
	{"durationMs", true, false},
	{"evidence", true, false},
}

func checkOperationOutcome(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	unknown := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "type":
			required++
			checkString12(f, member)
		case "id":
			required++
			checkString3(f, member)
		case "parentId":
			required++
			checkString5(f, member)
		case "timestamp":
			required++
			checkString13(f, member)
		case "operationId":
			required++
			checkString14(f, member)
		case "capability":
			required++
			checkString15(f, member)
		case "operation":
			required++
			checkString15(f, member)
		case "result":
			required++
			checkString16(f, member)
		case "durationMs":
			required++
			checkInteger17(f, member)
		case "evidence":
			required++
		default:
			unknown++
		}
	}
	if required < 10 {
		f.missingKeys(v, fieldsOperationOutcome)
	}
	if unknown > 0 {
		f.unknownKeys(v, fieldsOperationOutcome)
	}
}

var fieldsJournalHeader = []field{
	{"type", true, false},
	{"version", true, false},
	{"id", true, false},
	{"timestamp", true, false},
	{"cwd", true, false},
}

func checkJournalHeader(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "type":
			required++
			checkString18(f, member)
		case "version":
			required++
			checkInteger19(f, member)
		case "id":
			required++
			checkString3(f, member)
		case "timestamp":
			required++
			checkString13(f, member)
		case "cwd":
			required++
			checkString3(f, member)
		}
	}
	if required < 5 {
		f.missingKeys(v, fieldsJournalHeader)
	}
}

var fieldsJournalEntry = []field{
	{"type", true, false},
	{"id", true, false},
	{"parentId", true, true},
	{"timestamp", true, false},
}

func checkJournalEntry(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "type":
			required++
			checkString3(f, member)
		case "id":
			required++
			checkString3(f, member)
		case "parentId":
			required++
			checkString5(f, member)
		case "timestamp":
			required++
			checkString13(f, member)
		}
	}
	if required < 4 {
		f.missingKeys(v, fieldsJournalEntry)
	}
}

var fieldsTrigger = []field{
	{"kind", true, false},
	{"source", true, false},
}

func checkTrigger(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "kind":
			required++
			checkString20(f, member)
		case "source":
			required++
			checkString21(f, member)
		}
	}
	if required < 2 {
		f.missingKeys(v, fieldsTrigger)
	}
}

var fieldsGoal = []field{
	{"text", true, false},
	{"kind", true, false},
}

func checkGoal(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "text":
			required++
			checkString22(f, member)
		case "kind":
			required++
			checkString23(f, member)
		}
	}
	if required < 2 {
		f.missingKeys(v, fieldsGoal)
	}
}

var fieldsSegmentOutcome = []field{
	{"kind", true, false},
	{"explanation", true, false},
}

func checkSegmentOutcome(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "kind":
			required++
			checkString24(f, member)
		case "explanation":
			required++
			checkString25(f, member)
		}
	}
	if required < 2 {
		f.missingKeys(v, fieldsSegmentOutcome)
	}
}

func checkSegmentMeta(f *faults, v value) {
	if !v.is(kindObject) && !v.is(kindNull) {
		f.wrongType(v, "an object or null")
		return
	}
	if v.is(kindObject) {
		for member := v.first(); member.exists(); member = member.next() {
			switch member.key() {
			case "event_range":
				checkArray26(f, member)
			case "wall_clock_s":
				checkNumber27(f, member)
			case "tokens_in":
				checkInteger28(f, member)
			case "tokens_out":
				checkInteger28(f, member)
			case "model":
				checkString5(f, member)
			}
		}
	}
}

var fieldsSegment = []field{
	{"id", true, false},
	{"trigger", true, false},
	{"goal", true, false},
	{"outcome", true, false},
	{"meta", false, true},
	{"children", false, true},
}

func checkSegment(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "id":
			required++
			checkString3(f, member)
		case "trigger":
			required++
			checkTrigger(f, member)
		case "goal":
			required++
			checkGoal(f, member)
		case "outcome":
			required++
			checkSegmentOutcome(f, member)
		case "meta":
			checkSegmentMeta(f, member)
		case "children":
			checkArray29(f, member)
		}
	}
	if required < 4 {
		f.missingKeys(v, fieldsSegment)
	}
}

var fieldsAnalysis = []field{
	{"session_id", true, false},
	{"root", true, false},
	{"analyzer_session_id", false, true},
	{"schema_version", false, false},
	{"notes", false, true},
}

func checkAnalysis(f *faults, v value) {
	if !v.is(kindObject) {
		f.wrongType(v, "an object")
		return
	}
	required := 0
	for member := v.first(); member.exists(); member = member.next() {
		switch member.key() {
		case "session_id":
			required++
			checkInteger30(f, member)
		case "root":
			required++
			checkSegment(f, member)
		case "analyzer_session_id":
			checkInteger28(f, member)
		case "schema_version":
			checkString31(f, member)
		case "notes":
			checkString5(f, member)
		}
	}
	if required < 2 {
		f.missingKeys(v, fieldsAnalysis)
	}
}

func checkBoolean1(f *faults, v value) {
	if !v.is(kindBoolean) {
		f.wrongType(v, "a boolean")
		return
	}
}

func checkString2(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongType(v, "a string")
		return
	}
	if !hasText(v.text()) {
		f.add(v, say.schemaBlank("", show(v), "text that is not blank"))
		return
	}
}

func checkString3(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongType(v, "a string")
		return
	}
}

func checkBoolean4(f *faults, v value) {
	if !v.is(kindBoolean) && !v.is(kindNull) {
		f.wrongType(v, "a boolean or null")
		return
	}
}

func checkString5(f *faults, v value) {
	if !v.is(kindString) && !v.is(kindNull) {
		f.wrongType(v, "a string or null")
		return
	}
}

var choicesBoolean6 = []any{
	true,
}

func checkBoolean6(f *faults, v value) {
	if !v.is(kindBoolean) {
		f.wrongChoice(v, choicesBoolean6)
		return
	}
	if v.source() != "true" {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesBoolean6), didYouMean(v.text(), choicesBoolean6)))
		return
	}
}

func checkInteger7(f *faults, v value) {
	if !v.isInteger() {
		f.wrongType(v, "an integer")
		return
	}
	if v.number() < -9007199254740991 {
		f.add(v, say.schemaRangeMinimum("", show(v), "-9007199254740991"))
		return
	}
	if v.number() > 9007199254740991 {
		f.add(v, say.schemaRangeMaximum("", show(v), "9007199254740991"))
		return
	}
}

var choicesString8 = []any{
	"outcome/1",
}

func checkString8(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString8)
		return
	}
	if !v.isText("outcome/1") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString8), didYouMean(v.text(), choicesString8)))
		return
	}
}

var choicesString9 = []any{
	"private",
	"others",
}

func checkString9(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString9)
		return
	}
	if !v.isText("private") && !v.isText("others") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString9), didYouMean(v.text(), choicesString9)))
		return
	}
}

var choicesString10 = []any{
	"done",
	"queued",
	"planned",
	"needs-human",
	"uncertain",
	"refused",
	"failed",
}

func checkString10(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString10)
		return
	}
	if !v.isText("done") && !v.isText("queued") && !v.isText("planned") && !v.isText("needs-human") && !v.isText("uncertain") && !v.isText("refused") && !v.isText("failed") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString10), didYouMean(v.text(), choicesString10)))
		return
	}
}

func checkArray11(f *faults, v value) {
	if !v.is(kindArray) {
		f.wrongType(v, "an array")
		return
	}
	if v.size() > 1000 {
		f.add(v, say.schemaItemsMany("", items(v.size()), 1000))
		return
	}
	for item := v.first(); item.exists(); item = item.next() {
		checkNextStep(f, item)
	}
}

var choicesString12 = []any{
	"operation_outcome",
}

func checkString12(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString12)
		return
	}
	if !v.isText("operation_outcome") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString12), didYouMean(v.text(), choicesString12)))
		return
	}
}

var patternString13 = regexp.MustCompile("^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$")

func checkString13(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongType(v, "a string")
		return
	}
	if !patternString13.MatchString(v.text()) {
		f.add(v, say.schemaPatternTitled("", show(v), "an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00"))
		return
	}
}

var patternString14 = regexp.MustCompile("^[^\\x00]*$")

func checkString14(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongType(v, "a string")
		return
	}
	if codePoints(v.text()) < 1 {
		f.add(v, say.schemaLengthShort("", characters(codePoints(v.text())), 1))
		return
	}
	if !patternString14.MatchString(v.text()) {
		f.add(v, say.schemaPatternTitled("", show(v), "an id without NUL"))
		return
	}
}

var patternString15 = regexp.MustCompile("^[a-z][a-z0-9_-]*$")

func checkString15(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongType(v, "a string")
		return
	}
	if len(v.source()) > 64 && codePoints(v.text()) > 64 {
		f.add(v, say.schemaLengthLong("", characters(codePoints(v.text())), 64))
		return
	}
	if !patternString15.MatchString(v.text()) {
		f.add(v, say.schemaPatternTitled("", show(v), "a lowercase name: a-z first, then a-z, 0-9, _ or -"))
		return
	}
}

var choicesString16 = []any{
	"succeeded",
	"failed",
	"cancelled",
}

func checkString16(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString16)
		return
	}
	if !v.isText("succeeded") && !v.isText("failed") && !v.isText("cancelled") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString16), didYouMean(v.text(), choicesString16)))
		return
	}
}

func checkInteger17(f *faults, v value) {
	if !v.isInteger() {
		f.wrongType(v, "an integer")
		return
	}
	if v.number() < 0 {
		f.add(v, say.schemaRangeMinimum("", show(v), "0"))
		return
	}
	if v.number() > 9007199254740991 {
		f.add(v, say.schemaRangeMaximum("", show(v), "9007199254740991"))
		return
	}
}

var choicesString18 = []any{
	"session",
}

func checkString18(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString18)
		return
	}
	if !v.isText("session") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString18), didYouMean(v.text(), choicesString18)))
		return
	}
}

var choicesInteger19 = []any{
	1,
	2,
}

func checkInteger19(f *faults, v value) {
	if !v.isInteger() {
		f.wrongChoice(v, choicesInteger19)
		return
	}
	if v.number() != 1 && v.number() != 2 {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesInteger19), didYouMean(v.text(), choicesInteger19)))
		return
	}
}

var choicesString20 = []any{
	"New",
	"Correction",
}

func checkString20(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString20)
		return
	}
	if !v.isText("New") && !v.isText("Correction") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString20), didYouMean(v.text(), choicesString20)))
		return
	}
}

var choicesString21 = []any{
	"user",
	"agent",
	"subagent",
}

func checkString21(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString21)
		return
	}
	if !v.isText("user") && !v.isText("agent") && !v.isText("subagent") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString21), didYouMean(v.text(), choicesString21)))
		return
	}
}

func checkString22(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongType(v, "a string")
		return
	}
	if !hasText(v.text()) {
		f.add(v, say.schemaBlank("", show(v), "text that is not blank"))
		return
	}
	if len(v.source()) > 500 && codePoints(v.text()) > 500 {
		f.add(v, say.schemaLengthLong("", characters(codePoints(v.text())), 500))
		return
	}
}

var choicesString23 = []any{
	"Plan",
	"Action",
}

func checkString23(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString23)
		return
	}
	if !v.isText("Plan") && !v.isText("Action") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString23), didYouMean(v.text(), choicesString23)))
		return
	}
}

var choicesString24 = []any{
	"Success",
	"Failure",
}

func checkString24(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString24)
		return
	}
	if !v.isText("Success") && !v.isText("Failure") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString24), didYouMean(v.text(), choicesString24)))
		return
	}
}

func checkString25(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongType(v, "a string")
		return
	}
	if !hasText(v.text()) {
		f.add(v, say.schemaBlank("", show(v), "text that is not blank"))
		return
	}
	if len(v.source()) > 140 && codePoints(v.text()) > 140 {
		f.add(v, say.schemaLengthLong("", characters(codePoints(v.text())), 140))
		return
	}
}

func checkArray26(f *faults, v value) {
	if !v.is(kindArray) && !v.is(kindNull) {
		f.wrongType(v, "an array or null")
		return
	}
	if v.is(kindArray) && v.size() < 2 {
		f.add(v, say.schemaItemsExact("", items(v.size()), 2))
		return
	}
	if v.is(kindArray) && v.size() > 2 {
		f.add(v, say.schemaItemsExact("", items(v.size()), 2))
		return
	}
	if v.is(kindArray) {
		for item := v.first(); item.exists(); item = item.next() {
			checkString3(f, item)
		}
	}
}

func checkNumber27(f *faults, v value) {
	if !v.is(kindNumber) && !v.is(kindNull) {
		f.wrongType(v, "a number or null")
		return
	}
	if v.is(kindNumber) && v.number() < -1.7976931348623157e+308 {
		f.add(v, say.schemaRangeMinimum("", show(v), "-1.7976931348623157e+308"))
		return
	}
	if v.is(kindNumber) && v.number() > 1.7976931348623157e+308 {
		f.add(v, say.schemaRangeMaximum("", show(v), "1.7976931348623157e+308"))
		return
	}
}

func checkInteger28(f *faults, v value) {
	if !v.isInteger() && !v.is(kindNull) {
		f.wrongType(v, "an integer or null")
		return
	}
	if v.is(kindNumber) && v.number() < -9007199254740991 {
		f.add(v, say.schemaRangeMinimum("", show(v), "-9007199254740991"))
		return
	}
	if v.is(kindNumber) && v.number() > 9007199254740991 {
		f.add(v, say.schemaRangeMaximum("", show(v), "9007199254740991"))
		return
	}
}

func checkArray29(f *faults, v value) {
	if !v.is(kindArray) && !v.is(kindNull) {
		f.wrongType(v, "an array or null")
		return
	}
	if v.is(kindArray) {
		for item := v.first(); item.exists(); item = item.next() {
			checkSegment(f, item)
		}
	}
}

func checkInteger30(f *faults, v value) {
	if !v.isInteger() && !v.is(kindString) {
		f.wrongType(v, "an integer or a string")
		return
	}
	if v.is(kindString) && !hasText(v.text()) {
		f.add(v, say.schemaBlank("", show(v), "text that is not blank"))
		return
	}
	if v.is(kindNumber) && v.number() < 1 {
		f.add(v, say.schemaRangeMinimum("", show(v), "1"))
		return
	}
	if v.is(kindNumber) && v.number() > 9007199254740991 {
		f.add(v, say.schemaRangeMaximum("", show(v), "9007199254740991"))
		return
	}
}

var choicesString31 = []any{
	"1",
}

func checkString31(f *faults, v value) {
	if !v.is(kindString) {
		f.wrongChoice(v, choicesString31)
		return
	}
	if !v.isText("1") {
		f.add(v, say.schemaEnum("", show(v), oneOf(choicesString31), didYouMean(v.text(), choicesString31)))
		return
	}
}
