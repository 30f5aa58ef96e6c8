"""Every operation there is."""

from functools import cache
from importlib import import_module

from outcome_contract.operations.declaration import Operation

_MODULES = ("contract", "journal", "sessions", "analyses", "analyze")


@cache
def operations() -> tuple[Operation, ...]:
    """The declarations, in the order in which the surfaces list them."""
    modules = (import_module(f"{__package__}.{name}") for name in _MODULES)
    return tuple(operation for module in modules for operation in module.OPERATIONS)
