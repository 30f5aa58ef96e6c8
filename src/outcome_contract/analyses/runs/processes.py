"""Starting an analyzer's processes, and making sure that none of them outlives its run.

They are found by their process group, and by a mark in their environment. One that has dropped both
is found on Linux alone: an analyzer adopts its own orphans, so any that the runner is given is of
an analyzer that has ended.
"""

import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import IO

import psutil

from outcome_contract.analyses.runs import adopting

_ADOPTING = [sys.executable, "-I", "-S", adopting.__file__] if sys.platform == "linux" else []
# The analyzer gets a low priority. The runner keeps its own, as it takes the database's lock.
_NICE = [shutil.which("nice") or "/usr/bin/nice", "-n", "10"]
_MOST_SWEEPS = 10  # A process may start another between being found and being killed.
_DYING_SECONDS = 1

# The analyzers that this process has started. Its other children are orphans.
_started: set[int] = set()
_children = threading.Lock()


@contextmanager
def running(
    command: Sequence[str],
    stdin: IO[bytes],
    folder: str,
    environment: Mapping[str, str],
    mark: Mapping[str, str],
) -> Iterator[subprocess.Popen[bytes]]:
    """A process with its output in pipes. Leaving the block ends it, and all that it started."""
    older = set(psutil.pids())
    with _children:
        process = subprocess.Popen(
            [*_ADOPTING, *_NICE, *command],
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
        _end_orphans()


def end_group(leader: int) -> None:
    """Kill whatever is left of the process group that `leader` began."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def end_marked(mark: Mapping[str, str], older: Iterable[int] = ()) -> None:
    """Kill each process that has `mark` in its environment, with all that it started.

    Reading environments is slow, so the `older` processes, which cannot have it, are passed over.
    """
    for _ in range(_MOST_SWEEPS):
        found = []
        for pid in set(psutil.pids()).difference(older):
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                if mark.items() <= process.environ().items():
                    found += [process, *process.children(recursive=True)]
        if not found:
            return
        _kill(found)


def _end_orphans() -> None:
    with _children:
        for _ in range(_MOST_SWEEPS):
            orphans = [child for child in psutil.Process().children() if child.pid not in _started]
            if not orphans:
                return
            for orphan in orphans:
                with suppress(psutil.Error):
                    _kill([orphan, *orphan.children(recursive=True)])
            psutil.wait_procs(orphans, _DYING_SECONDS)


def _kill(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
            end_group(process.pid)
