"""Running tasks on several processes, with their results in order."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import starmap
from typing import TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

_T = TypeVar("_T")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """A pool of `jobs` processes, which starts on first use.

    With one job, tasks run in this process, unless `apart` asks for another.
    """

    def __init__(self, jobs: int, *, apart: bool = False) -> None:
        self.jobs = jobs
        self._inline = jobs == 1 and not apart
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, task: Callable[..., _T], calls: Iterable[tuple[Any, ...]]) -> Iterator[_T]:
        """Each call's result. `calls` is read only a little ahead, which bounds the memory."""
        if self._inline:
            yield from starmap(task, calls)
            return
        if self._pool is None:
            from concurrent.futures import ProcessPoolExecutor

            self._pool = ProcessPoolExecutor(self.jobs, initializer=_follow_parent)
        pending: deque[Future[_T]] = deque()
        for arguments in calls:
            with _interrupts_held():
                pending.append(self._pool.submit(task, *arguments))
            if len(pending) > 2 * self.jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Delay Ctrl-C while a worker may be starting, since a fork's hooks would swallow it."""
    import signal

    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it was killed."""
    import signal
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
