"""The refusal of a request that is past the size at which a surface stops reading."""

from outcome_contract.errors import Refused
from outcome_contract_generated.limits import MAX_REQUEST_BYTES

IN_PARTS = "send it in parts; `outcomes validate` reads files of any size"


def too_large(thing: str = "the request", limit: int = MAX_REQUEST_BYTES) -> Refused:
    """`thing` names the request, and `limit` is in bytes."""
    size = f"{limit // 2**20} MiB" if limit >= 2**20 else f"{limit // 2**10} KiB"
    fix = IN_PARTS if limit == MAX_REQUEST_BYTES else "send less; no valid one is this long"
    return Refused("too-large", thing, f"it is larger than {size}", fix, status=413)
