"""The work that operations keep up for as long as a server offers them."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from outcome_contract.errors import MissingExtra
from outcome_contract.operations import Operation, Surface


@contextmanager
def in_background(operations: Iterable[Operation], surface: Surface) -> Iterator[None]:
    """Run the `background` of each operation that has one until the block ends."""
    with ExitStack() as stack:
        for operation in operations:
            if operation.background:
                with suppress(MissingExtra):  # The operation says so itself when it is called.
                    stack.enter_context(operation.background(surface))
        yield
