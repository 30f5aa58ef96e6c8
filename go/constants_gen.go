// Code generated from schemas/ by `nox -s generate`. DO NOT EDIT.

package outcomecontract

// MaxDocumentBytes is a limit of the contracts.
const MaxDocumentBytes = 16777216

// MaxRequestBytes is a limit of the contracts.
const MaxRequestBytes = 33554432

// MinJSONDepth is a limit of the contracts.
const MinJSONDepth = 128

// MaxOperationIDBytes is a limit of the contracts.
const MaxOperationIDBytes = 256

// MaxEvidenceBytes is a limit of the contracts.
const MaxEvidenceBytes = 8192

// MaxEvidenceDepth is a limit of the contracts.
const MaxEvidenceDepth = 32

// MaxEvidenceValues is a limit of the contracts.
const MaxEvidenceValues = 4096

// MaxZiJournalBytes is a limit of the contracts.
const MaxZiJournalBytes = 67108864

// MaxSegments is a limit of the contracts.
const MaxSegments = 5000

// MaxSegmentDepth is a limit of the contracts.
const MaxSegmentDepth = 32

// MaxMetaChars is a limit of the contracts.
const MaxMetaChars = 200

// MaxNotesChars is a limit of the contracts.
const MaxNotesChars = 1000

// MaxNextSteps is a limit of the contracts.
const MaxNextSteps = 1000

// CodeJSONEncoding is the code of the error "json.encoding".
const CodeJSONEncoding Code = "json.encoding"

// CodeJSONSyntax is the code of the error "json.syntax".
const CodeJSONSyntax Code = "json.syntax"

// CodeJSONEmpty is the code of the error "json.empty".
const CodeJSONEmpty Code = "json.empty"

// CodeJSONTooLarge is the code of the error "json.too-large".
const CodeJSONTooLarge Code = "json.too-large"

// CodeJSONTooDeep is the code of the error "json.too-deep".
const CodeJSONTooDeep Code = "json.too-deep"

// CodeJSONNumberRange is the code of the error "json.number-range".
const CodeJSONNumberRange Code = "json.number-range"

// CodeJSONNotJSON is the code of the error "json.not-json".
const CodeJSONNotJSON Code = "json.not-json"

// CodeContractUnknown is the code of the error "contract.unknown".
const CodeContractUnknown Code = "contract.unknown"

// CodeSchemaType is the code of the error "schema.type".
const CodeSchemaType Code = "schema.type"

// CodeSchemaRequired is the code of the error "schema.required".
const CodeSchemaRequired Code = "schema.required"

// CodeSchemaUnknownKey is the code of the error "schema.unknown-key".
const CodeSchemaUnknownKey Code = "schema.unknown-key"

// CodeSchemaEnum is the code of the error "schema.enum".
const CodeSchemaEnum Code = "schema.enum"

// CodeSchemaBlank is the code of the error "schema.blank".
const CodeSchemaBlank Code = "schema.blank"

// CodeSchemaLength is the code of the error "schema.length".
const CodeSchemaLength Code = "schema.length"

// CodeSchemaPattern is the code of the error "schema.pattern".
const CodeSchemaPattern Code = "schema.pattern"

// CodeSchemaRange is the code of the error "schema.range".
const CodeSchemaRange Code = "schema.range"

// CodeSchemaItems is the code of the error "schema.items".
const CodeSchemaItems Code = "schema.items"

// CodeOperationIDTooLong is the code of the error "operation.id-too-long".
const CodeOperationIDTooLong Code = "operation.id-too-long"

// CodeOperationEvidenceValues is the code of the error "operation.evidence-values".
const CodeOperationEvidenceValues Code = "operation.evidence-values"

// CodeOperationEvidenceDepth is the code of the error "operation.evidence-depth".
const CodeOperationEvidenceDepth Code = "operation.evidence-depth"

// CodeOperationEvidenceBytes is the code of the error "operation.evidence-bytes".
const CodeOperationEvidenceBytes Code = "operation.evidence-bytes"

// CodeOperationEvidenceSchema is the code of the error "operation.evidence-schema".
const CodeOperationEvidenceSchema Code = "operation.evidence-schema"

// CodeOperationNoEvidenceSchema is the code of the error "operation.no-evidence-schema".
const CodeOperationNoEvidenceSchema Code = "operation.no-evidence-schema"

// CodeOperationEvidenceSchemaUnused is the code of the warning "operation.evidence-schema-unused".
const CodeOperationEvidenceSchemaUnused Code = "operation.evidence-schema-unused"

// CodeJournalHeader is the code of the error "journal.header".
const CodeJournalHeader Code = "journal.header"

// CodeJournalVersion is the code of the error "journal.version".
const CodeJournalVersion Code = "journal.version"

// CodeJournalChain is the code of the error "journal.chain".
const CodeJournalChain Code = "journal.chain"

// CodeJournalRepeatedID is the code of the error "journal.repeated-id".
const CodeJournalRepeatedID Code = "journal.repeated-id"

// CodeJournalRepeatedOperation is the code of the error "journal.repeated-operation".
const CodeJournalRepeatedOperation Code = "journal.repeated-operation"

// CodeJournalTornLine is the code of the warning "journal.torn-line".
const CodeJournalTornLine Code = "journal.torn-line"

// CodeJournalUnknownType is the code of the warning "journal.unknown-type".
const CodeJournalUnknownType Code = "journal.unknown-type"

// CodeJournalTooLarge is the code of the warning "journal.too-large".
const CodeJournalTooLarge Code = "journal.too-large"

// CodeSegmentTooMany is the code of the error "segment.too-many".
const CodeSegmentTooMany Code = "segment.too-many"

// CodeSegmentTooDeep is the code of the error "segment.too-deep".
const CodeSegmentTooDeep Code = "segment.too-deep"

// CodeSegmentID is the code of the error "segment.id".
const CodeSegmentID Code = "segment.id"

// CodeSegmentCorrectionFirst is the code of the error "segment.correction-first".
const CodeSegmentCorrectionFirst Code = "segment.correction-first"

// CodeSegmentCorrectionAfterSuccess is the code of the warning "segment.correction-after-success".
const CodeSegmentCorrectionAfterSuccess Code = "segment.correction-after-success"

// CodeSegmentLongMeta is the code of the warning "segment.long-meta".
const CodeSegmentLongMeta Code = "segment.long-meta"

// CodeSegmentLongNotes is the code of the warning "segment.long-notes".
const CodeSegmentLongNotes Code = "segment.long-notes"

// CodeSegmentUnknownEvent is the code of the warning "segment.unknown-event".
const CodeSegmentUnknownEvent Code = "segment.unknown-event"

// CodeSegmentRangeOrder is the code of the warning "segment.range-order".
const CodeSegmentRangeOrder Code = "segment.range-order"

// CodeSegmentRangeOutside is the code of the warning "segment.range-outside".
const CodeSegmentRangeOutside Code = "segment.range-outside"

// CodeActionVersion is the code of the error "action.version".
const CodeActionVersion Code = "action.version"

// CodeActionTooManySteps is the code of the error "action.too-many-steps".
const CodeActionTooManySteps Code = "action.too-many-steps"

// CodeActionAudienceOnlyYou is the code of the error "action.audience-only-you".
const CodeActionAudienceOnlyYou Code = "action.audience-only-you"

// CodeActionAudienceGeneric is the code of the warning "action.audience-generic".
const CodeActionAudienceGeneric Code = "action.audience-generic"

// CodeActionNeedsWhy is the code of the error "action.needs-why".
const CodeActionNeedsWhy Code = "action.needs-why"

// CodeActionDoneNotHolding is the code of the error "action.done-not-holding".
const CodeActionDoneNotHolding Code = "action.done-not-holding"

// CodeActionDoneWithError is the code of the error "action.done-with-error".
const CodeActionDoneWithError Code = "action.done-with-error"

// CodeActionDoneUnchecked is the code of the warning "action.done-unchecked".
const CodeActionDoneUnchecked Code = "action.done-unchecked"

// CodeActionNeedsReceipt is the code of the error "action.needs-receipt".
const CodeActionNeedsReceipt Code = "action.needs-receipt"

// CodeActionNeedsNext is the code of the error "action.needs-next".
const CodeActionNeedsNext Code = "action.needs-next"

// CodeActionUncertainKnows is the code of the error "action.uncertain-knows".
const CodeActionUncertainKnows Code = "action.uncertain-knows"

// CodeActionNeedsError is the code of the error "action.needs-error".
const CodeActionNeedsError Code = "action.needs-error"

// CodeActionCannotHold is the code of the error "action.cannot-hold".
const CodeActionCannotHold Code = "action.cannot-hold"

// CodeActionNoWayForward is the code of the warning "action.no-way-forward".
const CodeActionNoWayForward Code = "action.no-way-forward"

// CodeActionNeedsHuman is the code of the error "action.needs-human".
const CodeActionNeedsHuman Code = "action.needs-human"

// CodeActionReceiptTime is the code of the warning "action.receipt-time".
const CodeActionReceiptTime Code = "action.receipt-time"

var warningsCodes = []Code{
	"operation.evidence-schema-unused",
	"journal.torn-line",
	"journal.unknown-type",
	"journal.too-large",
	"segment.correction-after-success",
	"segment.long-meta",
	"segment.long-notes",
	"segment.unknown-event",
	"segment.range-order",
	"segment.range-outside",
	"action.audience-generic",
	"action.done-unchecked",
	"action.no-way-forward",
	"action.receipt-time",
}

var stopsCodes = []Code{
	"json.encoding",
	"json.syntax",
	"json.empty",
	"json.too-large",
	"json.too-deep",
	"json.not-json",
	"contract.unknown",
	"journal.version",
	"segment.too-many",
	"segment.too-deep",
	"action.version",
	"action.too-many-steps",
}

var shapeCodes = []Code{
	"json.encoding",
	"json.syntax",
	"json.empty",
	"json.too-large",
	"json.too-deep",
	"json.number-range",
	"json.not-json",
	"schema.type",
	"schema.required",
	"schema.unknown-key",
	"schema.enum",
	"schema.blank",
	"schema.length",
	"schema.pattern",
	"schema.range",
	"schema.items",
}

var shapePrecedenceCodes = []Code{
	"json.number-range",
	"schema.type",
	"schema.enum",
	"schema.blank",
	"schema.length",
	"schema.pattern",
	"schema.range",
	"schema.items",
	"schema.required",
	"schema.unknown-key",
}

// ActionVersion is the tag of an outcome/1.
const ActionVersion = "outcome/1"

var actionStates = []string{
	"done",
	"queued",
	"planned",
	"needs-human",
	"uncertain",
	"refused",
	"failed",
}

var journalVersions = []int{
	1,
	2,
}

var entryTypes = []string{
	"message",
	"model_change",
	"thinking_level_change",
	"retry",
	"compaction",
	"custom",
	"custom_message",
	"work_plan",
	"subagent",
	"background_task_result",
	"subagent_work_result",
	"agent_spawn_reserved",
	"agent_spawn_committed",
	"agent_spawn_aborted",
	"agent_turn_reserved",
	"agent_turn_started",
	"agent_turn_settled",
	"agent_mail_queued",
	"agent_mail_delivered",
	"agent_completion_delivered",
}

const notBlankPattern = "[^\\x00\\t\\n\\v\\f\\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]"

const timestampPattern = "^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$"

var genericAudiences = []string{
	"other people",
	"others",
	"people",
	"someone",
	"somebody",
	"anyone",
	"anybody",
	"everyone",
	"everybody",
	"the audience",
	"recipients",
	"user",
	"users",
}
