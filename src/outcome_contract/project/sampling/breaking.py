"""For each rule that a document can break, the edit that breaks it and no other."""

from collections.abc import Callable
from functools import partial, reduce
from random import Random
from typing import Any

from outcome_contract._json import Overflow, encode
from outcome_contract.project.sampling import documents
from outcome_contract.project.sampling.documents import Json, leaf
from outcome_contract_generated import codes, limits

#: Changes a valid document in place.
_Edit = Callable[[Any, Random], object]
_GONE = object()
_HUGE = Overflow("inf")
_UNSAFE = 2**53


def _set(**changes: Any) -> _Edit:
    """Set keys, with __ between the steps to one. A function is called with the `Random`."""

    def edit(document: Json, random: Random) -> None:
        for path, value in changes.items():
            *steps, key = path.split("__")
            holder = reduce(dict.__getitem__, steps, document)
            if value is _GONE:
                del holder[key]
            else:
                holder[key] = value(random) if callable(value) else value

    return edit


def _action(state: str, public: bool = False, **changes: Any) -> _Edit:
    """Start again from an action in the state that the rule is about."""

    def edit(document: Json, random: Random) -> None:
        document.clear()
        document.update(documents.action(random, state, public))
        _set(**changes)(document, random)

    return edit


def _nested(levels: int) -> Any:
    return reduce(lambda inner, _: [inner], range(levels), list[Any]())


def _leaves(count: int, random: Random) -> list[Json]:
    return [leaf(random, f"S0.{index}") for index in range(count)]


def _chain(random: Random) -> list[Json]:
    below: list[Json] = []
    for depth in range(limits.MAX_SEGMENT_DEPTH, 0, -1):
        below = [leaf(random, "S0" + ".0" * depth) | {"children": below}]
    return below


def _needless_correction(random: Random) -> list[Json]:
    first, second = leaf(random, "S0.0"), leaf(random, "S0.1", "Correction")
    first["outcome"]["kind"] = "Success"
    return [first, second]


_OPERATION = {
    codes.JSON_NUMBER_RANGE: _set(durationMs=_HUGE),
    codes.SCHEMA_TYPE: _set(durationMs="12"),
    codes.SCHEMA_REQUIRED: _set(durationMs=_GONE),
    codes.SCHEMA_UNKNOWN_KEY: _set(attempt=1),
    codes.SCHEMA_ENUM: _set(result="success"),
    codes.SCHEMA_LENGTH: _set(operationId=""),
    codes.SCHEMA_PATTERN: _set(timestamp="2026-08-12 12:00"),
    codes.SCHEMA_RANGE: _set(durationMs=-1),
    codes.OPERATION_ID_TOO_LONG: _set(operationId="x" * (limits.MAX_OPERATION_ID_BYTES + 1)),
    codes.OPERATION_EVIDENCE_VALUES: _set(evidence=[0] * limits.MAX_EVIDENCE_VALUES),
    codes.OPERATION_EVIDENCE_DEPTH: _set(evidence=_nested(limits.MAX_EVIDENCE_DEPTH)),
    codes.OPERATION_EVIDENCE_BYTES: _set(evidence="x" * limits.MAX_EVIDENCE_BYTES),
    codes.OPERATION_EVIDENCE_SCHEMA: _set(),  # its maker is given evidence that does not fit
    codes.OPERATION_NO_EVIDENCE_SCHEMA: _set(capability="unlisted", operation="operation"),
}
_SEGMENT = {
    codes.JSON_NUMBER_RANGE: _set(meta__wall_clock_s=_HUGE),
    codes.SCHEMA_TYPE: _set(meta__tokens_in="1200"),
    codes.SCHEMA_REQUIRED: _set(outcome__explanation=_GONE),
    codes.SCHEMA_ENUM: _set(goal__kind="plan"),
    codes.SCHEMA_BLANK: _set(goal__text=" "),
    codes.SCHEMA_LENGTH: _set(outcome__explanation="It went on and on. " * 50),
    codes.SCHEMA_RANGE: _set(meta__tokens_in=_UNSAFE),
    codes.SCHEMA_ITEMS: _set(meta__event_range=["e1"]),
    codes.SEGMENT_TOO_MANY: _set(children=partial(_leaves, limits.MAX_SEGMENTS)),
    codes.SEGMENT_TOO_DEEP: _set(children=_chain),
    codes.SEGMENT_ID: _set(id="S1"),
    codes.SEGMENT_CORRECTION_FIRST: _set(trigger__kind="Correction"),
    codes.SEGMENT_CORRECTION_AFTER_SUCCESS: _set(children=_needless_correction),
    codes.SEGMENT_LONG_META: _set(meta__model="m" * (limits.MAX_META_CHARS + 1)),
}
_ACTION = {
    codes.JSON_NUMBER_RANGE: _action("failed", error__exit=_HUGE),
    codes.SCHEMA_TYPE: _set(audience__only="yes"),
    codes.SCHEMA_REQUIRED: _set(summary=_GONE),
    codes.SCHEMA_ENUM: _set(state="ok"),
    codes.SCHEMA_BLANK: _set(summary=" "),
    codes.SCHEMA_RANGE: _action("failed", error__exit=_UNSAFE),
    codes.ACTION_VERSION: _set(ax="outcome/2"),
    codes.ACTION_TOO_MANY_STEPS: _set(
        next=[{"command": "tool status", "why": "See it"}] * (limits.MAX_NEXT_STEPS + 1)
    ),
    codes.ACTION_AUDIENCE_ONLY_YOU: _action("done", True, audience__only=True),
    codes.ACTION_AUDIENCE_GENERIC: _action("done", True, audience__who="everyone"),
    codes.ACTION_NEEDS_WHY: _action("done", True, receipt__why=None),
    codes.ACTION_DONE_NOT_HOLDING: _action("done", postcondition__holds=False),
    codes.ACTION_DONE_WITH_ERROR: _action("done", error=lambda random: documents.error(random, 1)),
    codes.ACTION_DONE_UNCHECKED: _action(
        "done", postcondition__checked=False, postcondition__holds=None
    ),
    codes.ACTION_NEEDS_RECEIPT: _action("queued", receipt=None),
    codes.ACTION_NEEDS_NEXT: _action("queued", next=[]),
    codes.ACTION_UNCERTAIN_KNOWS: _action("uncertain", postcondition__holds=True),
    codes.ACTION_NEEDS_ERROR: _action("failed", error=_GONE),
    codes.ACTION_CANNOT_HOLD: _action("refused", postcondition__holds=True),
    codes.ACTION_NO_WAY_FORWARD: _action("failed", next=[], error__fix=None),
    codes.ACTION_NEEDS_HUMAN: _action("needs-human", human=_GONE),
    codes.ACTION_RECEIPT_TIME: _action("done", receipt__at="yesterday"),
}


def _in(key: str | int, edits: dict[str, _Edit]) -> dict[str, _Edit]:
    def inside(edit: _Edit, document: Any, random: Random) -> None:
        edit(document[key], random)

    return {code: partial(inside, edit) for code, edit in edits.items()}


def _append(lines: list[Json], **changes: Any) -> None:
    """One more entry like the last, in its place in the chain."""
    last = lines[-1]
    lines.append(last | {"id": f"entry-{len(lines)}", "parentId": last["id"]} | changes)


def _overfill(lines: list[Json], random: Random) -> None:
    size = limits.MAX_DOCUMENT_BYTES // 2
    for _ in range(limits.MAX_ZI_JOURNAL_BYTES // size):
        _append(lines, type="message", message={"role": "user", "content": "x" * size})


#: A journal is a list of its lines, of which the last is an operation outcome.
_JOURNAL: dict[str, _Edit] = {
    **_in(-1, _OPERATION),
    **_in(0, {codes.JOURNAL_VERSION: _set(version=4)}),
    **_in(-1, {codes.JOURNAL_CHAIN: _set(parentId="lost-entry")}),
    **_in(-1, {codes.JOURNAL_UNKNOWN_TYPE: _set(type="note")}),
    codes.JOURNAL_HEADER: lambda lines, _: lines.append(lines[0]),
    codes.JOURNAL_REPEATED_ID: lambda lines, _: lines.append(lines[-1]),
    codes.JOURNAL_REPEATED_OPERATION: lambda lines, _: _append(lines),
    codes.JOURNAL_TOO_LARGE: _overfill,
}


def _unmarked(*keys: str) -> dict[str, _Edit]:
    return {codes.CONTRACT_UNKNOWN: _set(**dict.fromkeys(keys, _GONE))}


EDITS: dict[str, dict[str, _Edit]] = {
    "operation-outcome": _OPERATION | _unmarked("type"),
    "action-outcome": _ACTION | _unmarked("ax"),
    "segment": _SEGMENT | _unmarked("trigger", "goal"),
    "analysis": _in("root", _SEGMENT)
    | _unmarked("root")
    | {codes.SEGMENT_LONG_NOTES: _set(notes="n" * (limits.MAX_NOTES_CHARS + 1))},
    "journal": _JOURNAL,
}


def _with_member(text: bytes, value: bytes) -> bytes:
    return text.removesuffix(b"}\n") + b',"padding":' + value + b"}\n"


#: The rules that only text can break. Each changes a last line, which has its ending.
TEXT_EDITS: dict[str, Callable[[bytes], bytes]] = {
    codes.JSON_ENCODING: lambda text: _with_member(text, '"café"'.encode("latin-1")),
    codes.JSON_SYNTAX: lambda text: text.removesuffix(b"}\n") + b",}\n",
    codes.JSON_TOO_LARGE: lambda text: _with_member(text, encode("x" * limits.MAX_DOCUMENT_BYTES)),
    codes.JSON_TOO_DEEP: lambda text: _with_member(text, b"[" * 100_000 + b"]" * 100_000),
    codes.JOURNAL_TORN_LINE: lambda text: text[: text.index(b"timestamp")],
}
#: For each contract, the codes that one of its documents can break by itself.
BREAKABLE: dict[str, frozenset[str]] = {
    contract: frozenset({*edits, *TEXT_EDITS})
    - ({codes.JOURNAL_TORN_LINE} if contract != "journal" else set())
    for contract, edits in EDITS.items()
}
