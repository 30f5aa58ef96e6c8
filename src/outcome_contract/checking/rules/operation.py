"""An operation outcome's rules: the id's bytes and the bounds on evidence.

No message here shows any part of the evidence.
"""

import json
import sys
from decimal import Decimal
from typing import Any

from msgspec.json import encode

from outcome_contract._json import as_bytes
from outcome_contract._json.reading import may_hold_huge_integer
from outcome_contract.findings import Finding
from outcome_contract.models import OperationOutcome
from outcome_contract_generated import messages
from outcome_contract_generated.limits import (
    MAX_EVIDENCE_BYTES,
    MAX_EVIDENCE_DEPTH,
    MAX_EVIDENCE_VALUES,
    MAX_OPERATION_ID_BYTES,
)

#: An id this short fits even if every character takes four bytes.
_SHORT_ID = MAX_OPERATION_ID_BYTES // 4
#: The least that a document's text holds beside its three ids and its evidence.
_ENVELOPE_BYTES = 180
#: Evidence this short holds no integer too large for a double, so only its depth is in doubt.
_SHORT = 308
#: Evidence this short cannot nest too deep without arrays, since each level takes {"":}.
_SHALLOW = min(5 * MAX_EVIDENCE_DEPTH, _SHORT)
#: Evidence this short is within the bounds on bytes and values, even if JavaScript writes each
#: number at length (1e20 takes it 21 bytes).
_MODEST = min(MAX_EVIDENCE_BYTES // 6, MAX_EVIDENCE_VALUES)
_BRACKET = ord("[")
#: The most characters in which JavaScript writes a number.
_LONGEST_NUMBER = 25
#: The outline of a JSON text keeps its structure and its numbers: 0 stands for each digit, and
#: braces for brackets.
_OUTLINE = bytes.maketrans(b"123456789E[]", b"000000000e{}")
_NOT_IN_OUTLINE = bytes(byte for byte in range(256) if byte not in b'0123456789eE[]{},"')
_TOO_MANY_DIGITS = b"0" * 309
_SCALARS = (str, bool, type(None))


def check_operation(outcome: OperationOutcome, source: bytes = b"") -> list[Finding]:
    """`source`, the text that it was decoded from, often saves encoding the evidence.

    `_check_evidence` decides, but is slow. So most evidence is accepted from the look of a text.
    """
    found = []
    if (id_length := len(outcome.operation_id)) > _SHORT_ID:
        size = len(outcome.operation_id.encode(errors="surrogatepass"))
        if size > MAX_OPERATION_ID_BYTES:
            found.append(messages.operation_id_too_long("/operationId", size))
    if source:
        ids = id_length + len(outcome.id) + len(outcome.parent_id or "")
        most = len(source) - ids - _ENVELOPE_BYTES
        if most <= _SHALLOW and _BRACKET not in source:
            return found
        if most <= _SHORT and _has_few_brackets(source):
            return found
        if _is_surely_within_bounds(outcome.evidence, source):
            return found
    try:
        text = encode(outcome.evidence)
    except (TypeError, UnicodeError, RecursionError):  # an overflow, a lone surrogate, great depth
        return found + _check_evidence(outcome.evidence)
    if len(text) <= _SHALLOW and _BRACKET not in text:
        return found
    if _is_surely_within_bounds(outcome.evidence, text):
        return found
    return found + _check_evidence(outcome.evidence)


def _is_surely_within_bounds(evidence: Any, text: bytes) -> bool:
    """Judges by a JSON text that holds the evidence. What is in strings can only make it False."""
    size = len(text)
    if size <= _MODEST and _has_few_brackets(text) and not may_hold_huge_integer(text):
        return True
    if size > min(MAX_EVIDENCE_BYTES, 2 * MAX_EVIDENCE_VALUES):  # a value takes two bytes or more
        return False
    if size + _LONGEST_NUMBER * MAX_EVIDENCE_DEPTH <= MAX_EVIDENCE_BYTES and _is_few(evidence):
        return True
    outline = text.translate(_OUTLINE, _NOT_IN_OUTLINE)
    # JavaScript may write out a number that has an exponent, or round 16 nines up to 17 digits.
    growth = _LONGEST_NUMBER * outline.count(b"0e") + len(outline) // 16
    # What opens right after its sibling has closed is no deeper than that was.
    most_depth = outline.count(b"{") - outline.count(b"},{")
    return (
        size + growth <= MAX_EVIDENCE_BYTES
        and most_depth < MAX_EVIDENCE_DEPTH
        and _TOO_MANY_DIGITS not in outline
    )


def _has_few_brackets(text: bytes) -> bool:
    """Whether too few open for it to nest too deep. Deleting them is quicker than counting them."""
    return len(text) - len(text.replace(b"{", b"").replace(b"[", b"")) < MAX_EVIDENCE_DEPTH


def _is_few(evidence: Any) -> bool:
    """Whether it has too few values to nest too deep, and no number too large for a double."""
    values = [evidence]
    for value in values:
        if isinstance(value, dict):
            values += value.values()
        elif isinstance(value, list | tuple):
            values += value
        elif isinstance(value, int) and abs(value) > sys.float_info.max:
            return False
        if len(values) > MAX_EVIDENCE_DEPTH:
            return False
    return True


def _check_evidence(evidence: Any) -> list[Finding]:
    """The first bound that the evidence breaks."""
    level, depth, count = [evidence], 0, 0
    numbers: list[float] = []
    while level:
        depth += 1
        count += len(level)
        if count > MAX_EVIDENCE_VALUES:
            return [messages.operation_evidence_values("/evidence")]
        below: list[Any] = []
        for value in level:
            if isinstance(value, _SCALARS):
                continue
            if isinstance(value, dict):
                below += value.values()
            elif isinstance(value, list | tuple):
                below += value
            else:
                numbers.append(value)
        level = below

    if depth > MAX_EVIDENCE_DEPTH:
        return [messages.operation_evidence_depth("/evidence", depth)]
    if max(map(abs, numbers), default=0) > sys.float_info.max:
        return [messages.json_number_range("/evidence")]
    size = len(as_bytes(json.dumps(evidence, ensure_ascii=False, separators=(",", ":"))))
    size += sum(
        _javascript_length(number) - len(json.dumps(number))
        for number in numbers
        if not _is_written_alike(number)
    )
    if size > MAX_EVIDENCE_BYTES:
        return [messages.operation_evidence_bytes("/evidence", size)]
    return []


def _is_written_alike(number: float) -> bool:
    """Whether Python and JavaScript surely write a number in the same way."""
    if isinstance(number, int):
        return abs(number) < 2**53
    return abs(number) >= 1e-4 and not number.is_integer()


def _javascript_length(number: float) -> int:
    """How many characters JSON.stringify writes for a number (ECMA-262, Number::toString)."""
    shortest = Decimal(repr(float(number) + 0.0))  # adding zero drops the sign of -0.0
    positional = not number or 1e-6 <= abs(float(number)) < 1e21
    return len(f"{shortest:f}".removesuffix(".0") if positional else f"{shortest:e}")
