"""An operation outcome's rules: the id's bytes and the bounds on evidence.

No message here shows any part of the evidence.
"""

import json
import sys
from decimal import Decimal
from typing import Any

from msgspec.json import encode

from outcome_contract._json import as_bytes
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
#: Evidence this short holds no integer too large for a double, and is far from the other limits,
#: even if JavaScript writes each number at length (1e20 takes it 21 bytes).
_MODEST = min(308, MAX_EVIDENCE_BYTES // 6, MAX_EVIDENCE_VALUES)
#: Nor can evidence this short nest too deep: a level takes {"":} or, with arrays, [].
_SMALL = min(5 * MAX_EVIDENCE_DEPTH, _MODEST)
_SMALL_WITH_ARRAYS = min(2 * MAX_EVIDENCE_DEPTH, _MODEST)
_BRACKET = ord("[")
_LONGEST_NUMBER = 25
_SCALARS = (str, bool, type(None))


def check_operation(outcome: OperationOutcome) -> list[Finding]:
    found = []
    if len(outcome.operation_id) > _SHORT_ID:
        size = len(outcome.operation_id.encode(errors="surrogatepass"))
        if size > MAX_OPERATION_ID_BYTES:
            found.append(messages.operation_id_too_long("/operationId", size))
    try:
        text = encode(outcome.evidence)
    except (TypeError, UnicodeError, RecursionError):  # an overflow, a lone surrogate, great depth
        return found + _check_evidence(outcome.evidence, None)
    size = len(text)
    if size <= (_SMALL_WITH_ARRAYS if _BRACKET in text else _SMALL):
        return found
    if size <= _MODEST and text.count(b"{") + text.count(b"[") < MAX_EVIDENCE_DEPTH:
        return found
    return found + _check_evidence(outcome.evidence, size)


def _check_evidence(evidence: Any, rough_size: int | None) -> list[Finding]:
    """The first bound that the evidence breaks. `rough_size` is right but for its numbers."""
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
    if rough_size and rough_size + _LONGEST_NUMBER * len(numbers) <= MAX_EVIDENCE_BYTES:
        return []
    size = len(as_bytes(json.dumps(evidence, ensure_ascii=False, separators=(",", ":"))))
    size += sum(_javascript_length(number) - len(json.dumps(number)) for number in numbers)
    if size > MAX_EVIDENCE_BYTES:
        return [messages.operation_evidence_bytes("/evidence", size)]
    return []


def _javascript_length(number: float) -> int:
    """How many characters JSON.stringify writes for a number (ECMA-262, Number::toString)."""
    shortest = Decimal(repr(float(number) + 0.0))  # adding zero drops the sign of -0.0
    positional = not number or 1e-6 <= abs(float(number)) < 1e21
    return len(f"{shortest:f}".removesuffix(".0") if positional else f"{shortest:e}")
