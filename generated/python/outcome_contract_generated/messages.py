"""Generated from schemas/ by `nox -s generate`. Do not edit."""

from outcome_contract._text.wording import kind_of, show
from outcome_contract.findings import Finding


def json_encoding_wide(pointer: str) -> Finding:
    return Finding("json.encoding", pointer, 'found UTF-16 or UTF-32 text; save it as UTF-8')


def json_encoding_compressed(pointer: str) -> Finding:
    return Finding("json.encoding", pointer, 'found compressed data; unpack it, or name the file with its suffix, such as .jsonl.gz')


def json_encoding_cut_short(pointer: str) -> Finding:
    return Finding("json.encoding", pointer, 'the text is cut short in the middle of a character; expected whole UTF-8')


def json_encoding_byte(pointer: str, digits: str) -> Finding:
    return Finding("json.encoding", pointer, lambda: f'found the byte 0x{digits}; save the text as UTF-8')


def json_syntax_cut_short(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'the text ends before the JSON value does')


def json_syntax_lone_bracket(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found only an opening bracket; in JSON Lines, a document must be on one line')


def json_syntax_several_values(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a second value after an indented one; write one a line, as `jq -c .` does')


def json_syntax_spread_value(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a value on several lines, in a file named as JSON Lines; write one a line, as `jq -c .` does')


def json_syntax_spread_array(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, "found an array on several lines, in a file named as JSON Lines; write one item a line, as `jq -c '.[]'` does, or name the file .json and use --each")


def json_syntax_trailing_comma(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a comma before the closing bracket; JSON allows no trailing comma')


def json_syntax_lone_cr(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a CR alone after a value; end each line with LF or CRLF')


def json_syntax_extra(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found more after the end of the document; expected one JSON value')


def json_syntax_control(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a raw line break or control character in a string; escape it')


def json_syntax_bad_escape(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a backslash that starts no JSON escape; write \\\\ for a backslash')


def json_syntax_no_key(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'expected a key in double quotes')


def json_syntax_no_comma(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'expected a comma or a closing bracket')


def json_syntax_no_colon(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'expected a colon after the key')


def json_syntax_no_value(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'expected a JSON value')


def json_syntax_comment(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a comment; JSON has none')


def json_syntax_quote(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a single or curly quote; JSON strings take straight double quotes (")')


def json_syntax_foreign_word(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a word of another language; use true, false or null')


def json_syntax_nan(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found NaN, which is not a JSON number; use null or a string')


def json_syntax_infinity(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found Infinity, which is not a JSON number; use null or a string')


def json_syntax_negative_infinity(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found -Infinity, which is not a JSON number; use null or a string')


def json_syntax_code_fence(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a Markdown code fence; expected the JSON inside it alone')


def json_syntax_merge_conflict(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a merge conflict marker; expected JSON')


def json_syntax_inner_bom(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a byte order mark that is not at the start, as when files are joined')


def json_syntax_odd_space(pointer: str) -> Finding:
    return Finding("json.syntax", pointer, 'found a non-ASCII space; expected a plain one')


def json_empty(pointer: str) -> Finding:
    return Finding("json.empty", pointer, 'found nothing; expected a JSON document')


def json_too_large(pointer: str) -> Finding:
    return Finding("json.too-large", pointer, 'the document is over the limit of 16 MiB')


def json_too_deep_text(pointer: str) -> Finding:
    return Finding("json.too-deep", pointer, 'the JSON is nested far past the 128 levels allowed')


def json_too_deep_value(pointer: str) -> Finding:
    return Finding("json.too-deep", pointer, 'the value contains itself, or is nested far past the 128 levels allowed')


def json_number_range(pointer: str) -> Finding:
    return Finding("json.number-range", pointer, 'found a number too large for a double')


def json_not_json(pointer: str, what: str) -> Finding:
    return Finding("json.not-json", pointer, lambda: f'found {what}; expected plain JSON')


def contract_unknown_array(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'found an array; to check each of its items, use --each')


def contract_unknown_scalar(pointer: str, found: object) -> Finding:
    return Finding("contract.unknown", pointer, lambda: f'found {kind_of(found)}; expected an object')


def contract_unknown_object(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'found an object of no known contract; expected an "ax" key, "type": "operation_outcome", or a "root", "trigger" or "goal" object')


def contract_unknown_nothing_at(pointer: str, at: object) -> Finding:
    return Finding("contract.unknown", pointer, lambda: f'found nothing at {show(at)}')


def contract_unknown_journal_as_lines(pointer: str, contract: str) -> Finding:
    return Finding("contract.unknown", pointer, lambda: f'this is a journal, not lines of {contract}; leave out --contract')


def contract_unknown_journal_header(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, "found a journal's header, which must be the whole first line of its own file")


def contract_unknown_codex_log(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'this is a session log of Codex; `outcomes sessions import` reads those')


def contract_unknown_claude_code_log(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'this is a session log of Claude Code; `outcomes sessions import` reads those')


def contract_unknown_zi_outcome_event(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'this is a Zi event; to check the outcome inside it, use --at /outcome')


def contract_unknown_zi_entry_event(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'this is a Zi event; to check the entry inside it, use --at /entry')


def contract_unknown_zi_frame(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, "this is a Zi RPC frame; to check its event's outcome, use --at /event/outcome")


def contract_unknown_zi_page(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, "this is a page of Zi's outcomes; to check them, use --at /outcomes --each")


def contract_unknown_zi_response(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'this is a Zi RPC response; to check its page, use --at /result/outcomes --each')


def contract_unknown_zimmer_response(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'this is a Zimmer response; to check its analysis, use --at /outcome_analysis')


def contract_unknown_old_tag(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'this has an outcome tag of an older draft or another project; expected an "ax" key')


def contract_unknown_bare_error(pointer: str) -> Finding:
    return Finding("contract.unknown", pointer, 'this is a bare error; expected it inside a refused or failed outcome/1')


def schema_type_other(pointer: str, found: str, expected: str) -> Finding:
    return Finding("schema.type", pointer, lambda: f'found {found}; expected {expected}')


def schema_type_string(pointer: str, found: object, expected: str) -> Finding:
    return Finding("schema.type", pointer, lambda: f'found the string {show(found)}; expected {expected}')


def schema_type_choice(pointer: str, found: str, choices: str, hint: str) -> Finding:
    return Finding("schema.type", pointer, lambda: f'found {found}; expected {choices}{hint}')


def schema_type_keyword(pointer: str, found: str, keyword: str) -> Finding:
    return Finding("schema.type", pointer, lambda: f"found {found}, which does not fit its schema's {keyword}")


def schema_required_missing(pointer: str, key: object) -> Finding:
    return Finding("schema.required", pointer, lambda: f'the key {show(key)} is missing')


def schema_required_misspelled(pointer: str, key: object, found: object) -> Finding:
    return Finding("schema.required", pointer, lambda: f'the key {show(key)} is missing; found {show(found)} (did you mean {show(key)}?)')


def schema_required_nullable(pointer: str, key: object) -> Finding:
    return Finding("schema.required", pointer, lambda: f'the key {show(key)} is missing; it may be null, but it must be there')


def schema_unknown_key_named(pointer: str, key: object, hint: str) -> Finding:
    return Finding("schema.unknown-key", pointer, lambda: f'the key {show(key)} is not allowed here{hint}')


def schema_unknown_key_unnamed(pointer: str) -> Finding:
    return Finding("schema.unknown-key", pointer, 'this key is not allowed here')


def schema_enum(pointer: str, found: str, choices: str, hint: str) -> Finding:
    return Finding("schema.enum", pointer, lambda: f'found {found}; expected {choices}{hint}')


def schema_blank(pointer: str, found: str, expected: str) -> Finding:
    return Finding("schema.blank", pointer, lambda: f'found {found}; expected {expected}')


def schema_length_short(pointer: str, characters: str, least: int) -> Finding:
    return Finding("schema.length", pointer, lambda: f'found {characters}; expected at least {least:,}')


def schema_length_long(pointer: str, characters: str, most: int) -> Finding:
    return Finding("schema.length", pointer, lambda: f'found {characters}; expected at most {most:,}')


def schema_pattern_titled(pointer: str, found: str, title: str) -> Finding:
    return Finding("schema.pattern", pointer, lambda: f'found {found}; expected {title}')


def schema_pattern_untitled(pointer: str, found: str, pattern: str) -> Finding:
    return Finding("schema.pattern", pointer, lambda: f'found {found}; expected a match of {pattern}')


def schema_range_minimum(pointer: str, found: str, bound: str) -> Finding:
    return Finding("schema.range", pointer, lambda: f'found {found}; expected at least {bound}')


def schema_range_maximum(pointer: str, found: str, bound: str) -> Finding:
    return Finding("schema.range", pointer, lambda: f'found {found}; expected at most {bound}')


def schema_range_exclusive_minimum(pointer: str, found: str, bound: str) -> Finding:
    return Finding("schema.range", pointer, lambda: f'found {found}; expected more than {bound}')


def schema_range_exclusive_maximum(pointer: str, found: str, bound: str) -> Finding:
    return Finding("schema.range", pointer, lambda: f'found {found}; expected less than {bound}')


def schema_items_few(pointer: str, items: str, least: int) -> Finding:
    return Finding("schema.items", pointer, lambda: f'found {items}; expected at least {least:,}')


def schema_items_many(pointer: str, items: str, most: int) -> Finding:
    return Finding("schema.items", pointer, lambda: f'found {items}; expected at most {most:,}')


def schema_items_exact(pointer: str, items: str, size: int) -> Finding:
    return Finding("schema.items", pointer, lambda: f'found {items}; expected exactly {size:,}')


def operation_id_too_long(pointer: str, size: int) -> Finding:
    return Finding("operation.id-too-long", pointer, lambda: f'found {size:,} bytes; expected at most 256')


def operation_evidence_values(pointer: str) -> Finding:
    return Finding("operation.evidence-values", pointer, 'found more than the 4,096 values allowed')


def operation_evidence_depth(pointer: str, depth: int) -> Finding:
    return Finding("operation.evidence-depth", pointer, lambda: f'found {depth:,} levels; expected at most 32')


def operation_evidence_bytes(pointer: str, size: int) -> Finding:
    return Finding("operation.evidence-bytes", pointer, lambda: f'found {size:,} bytes as compact JSON; expected at most 8,192')


def operation_evidence_schema_type(pointer: str, found: object, expected: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found {kind_of(found)}; expected {expected}')


def operation_evidence_schema_choice(pointer: str, choices: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found another value; expected {choices}')


def operation_evidence_schema_pattern(pointer: str, pattern: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found another string; expected a match of {pattern}')


def operation_evidence_schema_costly(pointer: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, 'found a string that takes too long to match; expected a simpler pattern in the schema')


def operation_evidence_schema_minimum(pointer: str, bound: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found a smaller number; expected at least {show(bound)}')


def operation_evidence_schema_maximum(pointer: str, bound: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found a larger number; expected at most {show(bound)}')


def operation_evidence_schema_exclusive_minimum(pointer: str, bound: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found too small a number; expected more than {show(bound)}')


def operation_evidence_schema_exclusive_maximum(pointer: str, bound: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found too large a number; expected less than {show(bound)}')


def operation_evidence_schema_multiple(pointer: str, bound: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found another number; expected a multiple of {show(bound)}')


def operation_evidence_schema_short_string(pointer: str, size: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found a shorter string; expected at least {size}')


def operation_evidence_schema_long_string(pointer: str, size: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found a longer string; expected at most {size}')


def operation_evidence_schema_short_array(pointer: str, size: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found a shorter array; expected at least {size}')


def operation_evidence_schema_long_array(pointer: str, size: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found a longer array; expected at most {size}')


def operation_evidence_schema_small_object(pointer: str, size: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found a smaller object; expected at least {size}')


def operation_evidence_schema_large_object(pointer: str, size: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found a larger object; expected at most {size}')


def operation_evidence_schema_repeated(pointer: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, 'found two equal items; expected each to be different')


def operation_evidence_schema_missing(pointer: str, key: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'the key {show(key)} is missing')


def operation_evidence_schema_needed(pointer: str, key: object, other: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'the key {show(key)} is missing; {show(other)} needs it')


def operation_evidence_schema_unknown_keys(pointer: str, unknown: str, hint: str, choices: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found {unknown}{hint}; expected only {choices}')


def operation_evidence_schema_no_keys(pointer: str, unknown: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found {unknown}; expected no keys')


def operation_evidence_schema_unevaluated(pointer: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, 'found a key that is not allowed; expected only those that the schema names')


def operation_evidence_schema_nothing(pointer: str, found: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found {kind_of(found)}; the schema allows nothing here')


def operation_evidence_schema_several(pointer: str, found: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found {kind_of(found)} that fits several alternatives; expected exactly one to fit')


def operation_evidence_schema_no_alternative(pointer: str, found: object, keyword: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found {kind_of(found)}; expected it to fit one of the {show(keyword)} alternatives')


def operation_evidence_schema_no_tag(pointer: str, found: object, keyword: object, choices: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'found {kind_of(found)}; expected it to fit one of the {show(keyword)} alternatives, marked by {choices}')


def operation_evidence_schema_keyword(pointer: str, found: object, keyword: object) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f"found {kind_of(found)}; expected it to fit the schema's {show(keyword)}")


def operation_evidence_schema_among_keys(pointer: str, fault: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'among its keys, {fault}')


def operation_evidence_schema_unnamed(pointer: str, fault: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'at a key that the schema does not name, {fault}')


def operation_evidence_schema_when(pointer: str, result: object, fault: str) -> Finding:
    return Finding("operation.evidence-schema", pointer, lambda: f'when the result is {show(result)}: {fault}')


def operation_no_evidence_schema(pointer: str, found: object, hint: str) -> Finding:
    return Finding("operation.no-evidence-schema", pointer, lambda: f'found {show(found)}, which has no evidence schema{hint}')


def operation_evidence_schema_unused(pointer: str, found: object, unused: object) -> Finding:
    return Finding("operation.evidence-schema-unused", pointer, lambda: f'found {show(found)}, whose evidence was not checked; no record used the schema for {show(unused)}')


def journal_header_missing(pointer: str) -> Finding:
    return Finding("journal.header", pointer, 'expected a header, with "type": "session"')


def journal_header_second(pointer: str) -> Finding:
    return Finding("journal.header", pointer, 'found a second header; expected an entry')


def journal_version_other(pointer: str, found: object, versions: str) -> Finding:
    return Finding("journal.version", pointer, lambda: f'found {show(found)}; expected {versions}')


def journal_version_pi(pointer: str, versions: str) -> Finding:
    return Finding("journal.version", pointer, lambda: f'found 3, as in a session log of pi, which is not a journal; expected {versions}')


def journal_chain_first(pointer: str, found: object) -> Finding:
    return Finding("journal.chain", pointer, lambda: f'found {show(found)}; expected null, for the first entry')


def journal_chain_later(pointer: str, found: object, expected: object) -> Finding:
    return Finding("journal.chain", pointer, lambda: f'found {show(found)}; expected {show(expected)}, the id of the entry before')


def journal_repeated_id(pointer: str, found: object) -> Finding:
    return Finding("journal.repeated-id", pointer, lambda: f'found {show(found)}, which an earlier entry has')


def journal_repeated_operation(pointer: str, found: object) -> Finding:
    return Finding("journal.repeated-operation", pointer, lambda: f'found {show(found)}, which already has an outcome')


def journal_torn_line(pointer: str) -> Finding:
    return Finding("journal.torn-line", pointer, 'the last line is cut short, and was skipped')


def journal_unknown_type(pointer: str, found: object, hint: str) -> Finding:
    return Finding("journal.unknown-type", pointer, lambda: f"found {show(found)}, which is not an entry type of Zi's{hint}")


def journal_too_large(pointer: str, size: int) -> Finding:
    return Finding("journal.too-large", pointer, lambda: f'found {size:,} bytes; Zi reads at most 67,108,864')


def segment_too_many(pointer: str) -> Finding:
    return Finding("segment.too-many", pointer, 'found more than the 5,000 Segments allowed in a tree')


def segment_too_deep(pointer: str) -> Finding:
    return Finding("segment.too-deep", pointer, 'found Segments nested deeper than the 32 levels allowed')


def segment_id(pointer: str, found: object, position: object) -> Finding:
    return Finding("segment.id", pointer, lambda: f'found {show(found)}; expected {show(position)}, its position')


def segment_correction_first_root(pointer: str) -> Finding:
    return Finding("segment.correction-first", pointer, 'found "Correction" on S0, which is the root; expected "New"')


def segment_correction_first_child(pointer: str, position: str) -> Finding:
    return Finding("segment.correction-first", pointer, lambda: f'found "Correction" on {position}, which is a first child; expected "New"')


def segment_correction_after_success(pointer: str, position: str, prior: str) -> Finding:
    return Finding("segment.correction-after-success", pointer, lambda: f'{position} is a Correction, but {prior} before it is a Success')


def segment_long_meta(pointer: str, length: int) -> Finding:
    return Finding("segment.long-meta", pointer, lambda: f'found {length:,} characters, of which Zimmer would keep 200')


def segment_long_notes(pointer: str, length: int) -> Finding:
    return Finding("segment.long-notes", pointer, lambda: f'found {length:,} characters, of which Zimmer would keep 1,000')


def segment_unknown_event(pointer: str, found: object) -> Finding:
    return Finding("segment.unknown-event", pointer, lambda: f"found {show(found)}; expected the id of an event in the session's transcript")


def segment_range_order(pointer: str, first: object, last: object) -> Finding:
    return Finding("segment.range-order", pointer, lambda: f'found {show(first)} and then {show(last)}, which comes before it in the transcript')


def segment_range_outside(pointer: str, position: str, outer: str) -> Finding:
    return Finding("segment.range-outside", pointer, lambda: f'{position} cites events outside those of {outer}, which holds it')


def action_version_other(pointer: str, found: object, expected: object) -> Finding:
    return Finding("action.version", pointer, lambda: f'found {show(found)}; expected {show(expected)}')


def action_version_draft(pointer: str, found: object, expected: object) -> Finding:
    return Finding("action.version", pointer, lambda: f'found {show(found)}, the tag of an older draft; expected {show(expected)}')


def action_too_many_steps(pointer: str, steps: int) -> Finding:
    return Finding("action.too-many-steps", pointer, lambda: f'found {steps:,} steps; expected at most 1,000')


def action_audience_only_you(pointer: str) -> Finding:
    return Finding("action.audience-only-you", pointer, 'found true, but the effect is "others"')


def action_audience_generic(pointer: str, found: object) -> Finding:
    return Finding("action.audience-generic", pointer, lambda: f'found {show(found)}, which names nobody in particular')


def action_needs_why_receipt(pointer: str) -> Finding:
    return Finding("action.needs-why", pointer, 'found null; an effect that others see needs a receipt that says why')


def action_needs_why_reason(pointer: str, found: object) -> Finding:
    return Finding("action.needs-why", pointer, lambda: f'found {show(found)}; an effect that others see needs a reason')


def action_done_not_holding(pointer: str) -> Finding:
    return Finding("action.done-not-holding", pointer, 'found false, but a "done" action\'s effect holds or is not yet known')


def action_done_with_error(pointer: str) -> Finding:
    return Finding("action.done-with-error", pointer, 'found an error, but the state is "done"')


def action_done_unchecked(pointer: str) -> Finding:
    return Finding("action.done-unchecked", pointer, 'the state is "done", but the effect was not checked')


def action_needs_receipt(pointer: str, state: str) -> Finding:
    return Finding("action.needs-receipt", pointer, lambda: f'found null; the state "{state}" needs a receipt')


def action_needs_next(pointer: str, state: str) -> Finding:
    return Finding("action.needs-next", pointer, lambda: f'found no steps; the state "{state}" needs at least one')


def action_uncertain_knows(pointer: str, found: object) -> Finding:
    return Finding("action.uncertain-knows", pointer, lambda: f'found {show(found)}; the state "uncertain" needs null')


def action_needs_error(pointer: str, state: str) -> Finding:
    return Finding("action.needs-error", pointer, lambda: f'the key "error" is missing; the state "{state}" needs it')


def action_cannot_hold(pointer: str, state: str) -> Finding:
    return Finding("action.cannot-hold", pointer, lambda: f'found true, but nothing happened in the state "{state}"')


def action_no_way_forward(pointer: str) -> Finding:
    return Finding("action.no-way-forward", pointer, 'found no steps, and the error has no fix')


def action_needs_human(pointer: str) -> Finding:
    return Finding("action.needs-human", pointer, 'the key "human" is missing; the state "needs-human" needs it')


def action_receipt_time(pointer: str, found: object) -> Finding:
    return Finding("action.receipt-time", pointer, lambda: f'found {show(found)}; expected an RFC 3339 time')


SYNTAX_SIGNS = (
    ("/[/*]|#", json_syntax_comment),
    ("['\u2018\u2019\u201c\u201d]", json_syntax_quote),
    ("(?:True|False|None|undefined)\\b", json_syntax_foreign_word),
    ("NaN", json_syntax_nan),
    ("Infinity", json_syntax_infinity),
    ("-Infinity", json_syntax_negative_infinity),
    ("```", json_syntax_code_fence),
    ("<{7}|={7}|>{7}", json_syntax_merge_conflict),
    ("\ufeff", json_syntax_inner_bom),
    ("[\u00a0\u2000-\u200b\u3000]", json_syntax_odd_space),
)
