"""The work that operations keep up for as long as a server offers them."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Literal

from outcome_contract.operations import Operation


@contextmanager
def in_background(
    operations: Iterable[Operation], surface: Literal["http", "mcp"]
) -> Iterator[None]:
    """Run the `background` of each operation that has one until the block ends."""
    with ExitStack() as stack:
        for operation in operations:
            if operation.background:
                stack.enter_context(operation.background(surface))
        yield
