"""Every operation there is."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from outcome_contract.operations.declaration import Operation

_MODULES = ("contract", "journal", "sessions", "analyses", "analyze")


@cache
def operations() -> tuple[Operation, ...]:
    """The declarations, in the order in which the surfaces list them."""
    names = [f"{__package__}.{name}" for name in _MODULES]
    modules = [import_module(name) for name in names if find_spec(name)]
    return tuple(operation for module in modules for operation in module.OPERATIONS)
