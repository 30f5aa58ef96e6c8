"""How many bytes and values a request to a server may have."""

from outcome_contract.errors import Refused
from outcome_contract.operations import Json, Operation
from outcome_contract.operations.arguments import from_json
from outcome_contract.surfaces.limits import IN_PARTS
from outcome_contract_generated.limits import MAX_REQUEST_BYTES

_SMALL_REQUEST_BYTES = 256 * 1024
MOST_VALUES = 1_000_000
"""A parsed value takes a hundred bytes or more, though its text may take only two."""

_PIECE_BYTES = 2**20


def read_arguments(operation: Operation, text: bytes) -> Json:
    """The arguments in a request whose own values have been counted."""
    arguments = from_json(text, unparsed=operation.unparsed)
    for name in operation.holding_json:
        if isinstance(inner := arguments.get(name), str) and len(inner) > MOST_VALUES:
            require_few_values(inner.encode(errors="replace"))
    return arguments


def most_bytes(operation: Operation) -> int:
    """The limit on the JSON of this operation's arguments."""
    return MAX_REQUEST_BYTES if operation.large else _SMALL_REQUEST_BYTES


def values_at_most(text: bytes) -> int:
    """How many values JSON text may hold, even once its strings are read as JSON too."""
    return text.count(b",") + text.count(b"[") + text.count(b"{")


def require_few_values(text: bytes) -> None:
    """Refuse JSON text that holds more than `MOST_VALUES`, without building any of them."""
    if len(text) <= MOST_VALUES or values_at_most(text) <= MOST_VALUES:
        return
    # Each quote that is left starts or ends a string.
    text = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    values = in_string = 0
    for start in range(0, len(text), _PIECE_BYTES):
        pieces = text[start : start + _PIECE_BYTES].split(b'"')
        outside = b"0".join(pieces[in_string::2])
        values += values_at_most(outside) - outside.count(b"[]") - outside.count(b"{}")
        in_string = (in_string + len(pieces) - 1) % 2
        if values > MOST_VALUES:
            problem = f"it holds more than {MOST_VALUES:,} values"
            raise Refused("too-large", "the request", problem, IN_PARTS, status=413)
