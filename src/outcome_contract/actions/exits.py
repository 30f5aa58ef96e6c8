"""The exit code that an outcome gives."""

from collections.abc import Mapping
from types import MappingProxyType

from outcome_contract.actions.envelope import ERROR_STATES, AnyOutcome, as_json

DEFAULT_OUTCOME_EXITS: Mapping[str, str] = MappingProxyType(
    {
        "done": "ok",
        "queued": "ok",
        "planned": "ok",
        "needs-human": "ok",
        "uncertain": "error",
        "refused": "usage",
        "failed": "error",
    }
)

_FIXED_EXITS = {"ok": 0, "error": 1, "usage": 2}


def outcome_exit(
    o: AnyOutcome, exits: Mapping[str, int] | None = None, names: Mapping[str, str] | None = None
) -> int:
    """A refusal's or failure's own `error.exit`, or else the code of its state's name.

    `exits` adds a tool's own codes to `ok`, `error` and `usage`; `names` gives states other names.
    """
    envelope = as_json(o)
    state = envelope["state"]
    own = (envelope.get("error") or {}).get("exit") if state in ERROR_STATES else None
    if type(own) is int or (type(own) is float and own.is_integer()):
        return int(own)
    name = {**DEFAULT_OUTCOME_EXITS, **(names or {})}[state]
    table = {**(exits or {}), **_FIXED_EXITS}
    if name not in table:
        raise ValueError(f"the state {state} exits as {name!r}; add that name to `exits`")
    return table[name]


def process_exit(code: int) -> int:
    """`code` if a process can exit with it, and otherwise 1: 256 would be read as success."""
    return code if 0 <= code <= 255 else 1
