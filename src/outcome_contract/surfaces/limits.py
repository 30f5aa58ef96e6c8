"""The refusal of a request that is past the size at which every surface stops reading."""

from outcome_contract.errors import Refused
from outcome_contract_generated.limits import MAX_REQUEST_BYTES


def too_large(thing: str) -> Refused:
    """`thing` names the request."""
    return Refused(
        "too-large",
        thing,
        f"it is larger than {MAX_REQUEST_BYTES // 2**20} MiB",
        "send it in parts; `outcomes validate` reads files of any size",
        status=413,
    )
