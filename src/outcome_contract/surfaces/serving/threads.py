"""Running blocking work for a server, so that one kind of request cannot starve another."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

_THREADS_EACH = 8
_limiters: defaultdict[str, CapacityLimiter] = defaultdict(lambda: CapacityLimiter(_THREADS_EACH))

T = TypeVar("T")


async def in_thread(kind: str, work: Callable[..., T], *arguments: object) -> T:
    """Each `kind` has threads of its own: saves that wait for a lock delay no append."""
    return await to_thread.run_sync(work, *arguments, limiter=_limiters[kind])
