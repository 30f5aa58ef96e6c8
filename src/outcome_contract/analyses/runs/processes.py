"""Starting an analyzer's processes, and making sure that none of them is left."""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import IO

import psutil

_PR_SET_CHILD_SUBREAPER = 36
_MOST_SWEEPS = 10

# The analyzers that this process has started, which `reap_orphans` must leave to their `Popen`.
_started: set[int] = set()
_starting = threading.Lock()


@contextmanager
def running(
    command: Sequence[str],
    stdin: IO[bytes],
    folder: str,
    environment: Mapping[str, str],
    mark: Mapping[str, str],
) -> Iterator[subprocess.Popen[bytes]]:
    """A process with its output in pipes. Leaving the block ends it, and all that has its mark."""
    older = set(psutil.pids())
    with _starting:
        process = subprocess.Popen(
            command,
            bufsize=0,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env={**environment, **mark},
            start_new_session=True,
        )
        _started.add(process.pid)
    stdin.close()
    try:
        with process:
            try:
                yield process
            finally:
                end_marked(mark, older)
                end_group(process.pid)
    finally:
        _started.discard(process.pid)


def end_group(leader: int) -> None:
    """Kill whatever is left of the process group that `leader` began."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def end_marked(mark: Mapping[str, str], older: Iterable[int] = ()) -> None:
    """Kill each process that has `mark` in its environment, with all that it started.

    Reading environments is slow, so the `older` processes, which cannot have it, are passed over.
    """
    for _ in range(_MOST_SWEEPS):  # One may start another between being found and being killed.
        found = []
        for pid in set(psutil.pids()).difference(older):
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                if mark.items() <= process.environ().items():
                    found += [process, *process.children(recursive=True)]
        if not found:
            return
        _kill(found)


@contextmanager
def adopting_orphans() -> Iterator[None]:
    """Leave no descendant behind, even one that has left its group and dropped its mark.

    On Linux such a process becomes our child when its parent ends. Elsewhere it is lost to us.
    """
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    try:
        yield
    finally:
        _kill(psutil.Process().children(recursive=True))


def reap_orphans() -> None:
    """Collect the adopted processes that have ended, which would otherwise pile up."""
    if sys.platform == "linux":
        with _starting, suppress(ChildProcessError):
            peek = os.WEXITED | os.WNOHANG | os.WNOWAIT
            while (ended := os.waitid(os.P_ALL, 0, peek)) and ended.si_pid not in _started:
                os.waitpid(ended.si_pid, 0)


def _kill(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
            end_group(process.pid)
