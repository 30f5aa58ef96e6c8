"""Running blocking work for a server, so that no request can starve one of another kind."""

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from secrets import token_hex
from shlex import quote
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from anyio import CancelScope, CapacityLimiter, Semaphore, to_thread

from outcome_contract.errors import Failed, Uncertain
from outcome_contract.operations import Json, Operation


class _Threads(NamedTuple):
    """How many threads a kind of work may have, and how many of those one subject may."""

    in_all: int
    per_subject: int


_USUAL = _Threads(16, 2)
# Pages compute where other work waits for a lock or a disk. Only one thread computes at a time, so
# more pages at once would finish no sooner, and would slow every other request.
_THREADS_OF = {"pages": _Threads(4, 3)}
#: The arguments that name what a request may have to wait for.
_SUBJECTS = ("journal", "session_id", "slug")

_turns: WeakValueDictionary[Hashable, Semaphore] = WeakValueDictionary()
_unfinished: set[CancelScope] = set()

T = TypeVar("T")


async def in_thread(
    kind: str, work: Callable[[], T], *, subject: str | None = None, check: str | None = None
) -> T:
    """Do `work` on one of the threads of its `kind`, of which each `subject` may have only a few.

    So saves that wait for a lock delay no append, appends that wait for one journal delay none to
    another, and one slow page leaves a thread for the others. Work that writes gives `check`, the
    command that shows whether it did.
    """
    threads = _THREADS_OF.get(kind, _USUAL)
    own = nullcontext() if subject is None else _turn((kind, subject), threads.per_subject)
    started = False
    # A thread cannot be stopped, so it keeps its turn even if its caller has gone.
    with CancelScope(shield=True) as scope:
        _unfinished.add(scope)
        try:
            async with own, _turn(kind, threads.in_all):
                started = True
                # With a limiter of its own, since anyio's default one is shared by all kinds.
                return await to_thread.run_sync(
                    work, abandon_on_cancel=True, limiter=CapacityLimiter(1)
                )
        finally:
            _unfinished.remove(scope)
    if started and check:
        problem = "it stopped in the middle of the request, so the write may have happened"
        raise Uncertain("stopping", "the server", problem, receipt=token_hex(8), check=check)
    raise Failed("stopping", "the server", "it is stopping", "try again", status=503)


async def in_thread_for(operation: Operation, arguments: Json, work: Callable[[], T]) -> T:
    """`in_thread`, for work that performs `operation` with these unchecked arguments."""
    named = (arguments.get(name) for name in _SUBJECTS)
    subject = next((str(value) for value in named if isinstance(value, int | str)), None)
    check = None
    if operation.effect != "read":
        journal = f"journal list -- {quote(subject or '')}"
        check = f"outcomes {journal if 'journal' in arguments else 'analysis ledger'}"
    return await in_thread(operation.name, work, subject=subject, check=check)


def abandon_work() -> None:
    """Answer every request that still waits for a thread, because the process is about to end."""
    for scope in _unfinished:
        scope.cancel()


def _turn(key: Hashable, threads: int) -> Semaphore:
    """The queue for `key`, which lasts only while some request is in it."""
    return _turns.get(key) or _turns.setdefault(key, Semaphore(threads, fast_acquire=True))
