"""Generated from schemas/ by `nox -s generate`. Do not edit."""

from typing import Final

JSON_ENCODING: Final = "json.encoding"
JSON_SYNTAX: Final = "json.syntax"
JSON_EMPTY: Final = "json.empty"
JSON_TOO_LARGE: Final = "json.too-large"
JSON_TOO_DEEP: Final = "json.too-deep"
JSON_NUMBER_RANGE: Final = "json.number-range"
JSON_NOT_JSON: Final = "json.not-json"
CONTRACT_UNKNOWN: Final = "contract.unknown"
SCHEMA_TYPE: Final = "schema.type"
SCHEMA_REQUIRED: Final = "schema.required"
SCHEMA_UNKNOWN_KEY: Final = "schema.unknown-key"
SCHEMA_ENUM: Final = "schema.enum"
SCHEMA_BLANK: Final = "schema.blank"
SCHEMA_LENGTH: Final = "schema.length"
SCHEMA_PATTERN: Final = "schema.pattern"
SCHEMA_RANGE: Final = "schema.range"
SCHEMA_ITEMS: Final = "schema.items"
OPERATION_ID_TOO_LONG: Final = "operation.id-too-long"
OPERATION_EVIDENCE_VALUES: Final = "operation.evidence-values"
OPERATION_EVIDENCE_DEPTH: Final = "operation.evidence-depth"
OPERATION_EVIDENCE_BYTES: Final = "operation.evidence-bytes"
OPERATION_EVIDENCE_SCHEMA: Final = "operation.evidence-schema"
OPERATION_NO_EVIDENCE_SCHEMA: Final = "operation.no-evidence-schema"
OPERATION_EVIDENCE_SCHEMA_UNUSED: Final = "operation.evidence-schema-unused"
JOURNAL_HEADER: Final = "journal.header"
JOURNAL_VERSION: Final = "journal.version"
JOURNAL_CHAIN: Final = "journal.chain"
JOURNAL_REPEATED_ID: Final = "journal.repeated-id"
JOURNAL_REPEATED_OPERATION: Final = "journal.repeated-operation"
JOURNAL_TORN_LINE: Final = "journal.torn-line"
JOURNAL_UNKNOWN_TYPE: Final = "journal.unknown-type"
JOURNAL_TOO_LARGE: Final = "journal.too-large"
SEGMENT_TOO_MANY: Final = "segment.too-many"
SEGMENT_TOO_DEEP: Final = "segment.too-deep"
SEGMENT_ID: Final = "segment.id"
SEGMENT_CORRECTION_FIRST: Final = "segment.correction-first"
SEGMENT_CORRECTION_AFTER_SUCCESS: Final = "segment.correction-after-success"
SEGMENT_LONG_META: Final = "segment.long-meta"
SEGMENT_LONG_NOTES: Final = "segment.long-notes"
SEGMENT_UNKNOWN_EVENT: Final = "segment.unknown-event"
SEGMENT_RANGE_ORDER: Final = "segment.range-order"
SEGMENT_RANGE_OUTSIDE: Final = "segment.range-outside"
ACTION_VERSION: Final = "action.version"
ACTION_TOO_MANY_STEPS: Final = "action.too-many-steps"
ACTION_AUDIENCE_ONLY_YOU: Final = "action.audience-only-you"
ACTION_AUDIENCE_GENERIC: Final = "action.audience-generic"
ACTION_NEEDS_WHY: Final = "action.needs-why"
ACTION_DONE_NOT_HOLDING: Final = "action.done-not-holding"
ACTION_DONE_WITH_ERROR: Final = "action.done-with-error"
ACTION_DONE_UNCHECKED: Final = "action.done-unchecked"
ACTION_NEEDS_RECEIPT: Final = "action.needs-receipt"
ACTION_NEEDS_NEXT: Final = "action.needs-next"
ACTION_UNCERTAIN_KNOWS: Final = "action.uncertain-knows"
ACTION_NEEDS_ERROR: Final = "action.needs-error"
ACTION_CANNOT_HOLD: Final = "action.cannot-hold"
ACTION_NO_WAY_FORWARD: Final = "action.no-way-forward"
ACTION_NEEDS_HUMAN: Final = "action.needs-human"
ACTION_RECEIPT_TIME: Final = "action.receipt-time"
WARNINGS: Final = frozenset({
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
})
STOPS: Final = frozenset({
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
})
SHAPE: Final = frozenset({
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
})
SHAPE_PRECEDENCE: Final = (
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
)
