"""Running a command: its signals, its terminal and its timeout."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from outcome_contract.journal.shell.ending import Ended, Ending, signal_name
from outcome_contract.journal.shell.relay import Relay

if TYPE_CHECKING:
    from outcome_contract.journal.shell.terminal import Terminal

KILL_AFTER_SECONDS = 5.0
"""How long a command that has timed out may take to clean up."""

_CANCELLATIONS = {
    "SIGINT": "killed",
    "SIGTERM": "killed",
    "SIGQUIT": "killed",
    "SIGHUP": "disposed",
}
_PASSED_ON = [*_CANCELLATIONS, "SIGUSR1", "SIGUSR2", "SIGWINCH", "SIGTSTP", "SIGCONT"]
_POLL_SECONDS = 0.05


@contextmanager
def run(command: Sequence[str], task_id: str, timeout: float | None = None) -> Iterator[Ending]:
    """Run `command` on this process's streams, and give its ending to the block.

    Call it from the main thread. Signals go to the command until the block is over, so that a
    second Ctrl-C cannot keep the outcome from being recorded.
    """
    task = _Task(task_id, timeout)
    numbers = [getattr(signal, name) for name in _PASSED_ON if hasattr(signal, name)]
    previous = {
        number: signal.signal(number, task.pass_on)
        for number in numbers
        if signal.getsignal(number) is not signal.SIG_IGN  # Under nohup, it must stay ignored.
    }
    if hasattr(signal, "SIGCHLD"):
        previous[signal.SIGCHLD] = signal.signal(signal.SIGCHLD, task.attend)
    try:
        yield task.run(command)
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
    if task.died_of_ctrl_c:  # A shell stops its loop or script only if we die of SIGINT too.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)


def _terminal() -> Terminal | None:
    """Our controlling terminal, if we have one and can tell when a command asks for it."""
    if hasattr(os, "waitid"):
        from outcome_contract.journal.shell.terminal import Terminal

        with suppress(OSError):
            return Terminal()
    return None


class _Task:
    def __init__(self, task_id: str, timeout: float | None) -> None:
        self._id = task_id
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._relays: list[Relay] = []
        self._early_signals: list[int] = []
        self._cancellation: str | None = None
        self._exited = threading.Event()
        self._ended = 0.0
        self._cancellation_at_exit: str | None = None
        self._terminal = _terminal()
        self.died_of_ctrl_c = False

    def run(self, command: Sequence[str]) -> Ending:
        started = time.monotonic()
        try:
            process = self._start(command)
        except OSError as error:
            return Ended(self._id, time.monotonic() - started).unstarted(command[0], error)
        threading.Thread(target=self._watch, args=[process], daemon=True).start()
        timed_out = not self._ends_in_time()
        self._exited.wait()
        status, self._process = process.returncode, None
        # A signal that came while only background output was awaited did not cancel the command.
        self._cancellation = self._cancellation_at_exit
        if self._terminal:
            self._terminal.close(status)
            self.died_of_ctrl_c = bool(self._cancellation) and status == -signal.SIGINT
        ended = Ended(self._id, self._ended - started, self._relays)
        return ended.with_status(status, self._cancellation, self._timeout if timed_out else None)

    def pass_on(self, number: int, _frame: object = None) -> None:
        """Handle a signal of ours by sending it to the command, now or once that has started."""
        name = signal_name(number)
        self._cancellation = self._cancellation or _CANCELLATIONS.get(name)
        if self._process is None:
            self._early_signals.append(number)
        elif name == "SIGTSTP":  # In a session of its own, the command would ignore this signal.
            if self._terminal:
                self._terminal.take_back()
            self._signal(signal.SIGSTOP)
            os.kill(os.getpid(), signal.SIGSTOP)
        else:
            self._signal(number)

    def attend(self, *_: object) -> None:
        """Handle SIGCHLD: the command may have been stopped for wanting the terminal."""
        if self._terminal and self._process:
            self._terminal.attend(self._process.pid)

    def _start(self, command: Sequence[str]) -> subprocess.Popen[bytes]:
        # A group of its own lets one signal reach all that the command starts, and only once.
        # One pipe for both streams keeps their order when they end up in the same place.
        self._process = process = subprocess.Popen(
            command,
            bufsize=0,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT if os.path.sameopenfile(1, 2) else subprocess.PIPE,
            close_fds=False,
            start_new_session=not self._terminal,
            process_group=0 if self._terminal else None,
        )
        for fd, pipe in {1: process.stdout, 2: process.stderr}.items():
            if pipe:
                self._relays.append(Relay(pipe, fd))
        for number in self._early_signals:
            self.pass_on(number)
        self.attend()
        return process

    def _watch(self, process: subprocess.Popen[bytes]) -> None:
        """Note the moment when the command itself ends, whatever still holds its output."""
        process.wait()
        self._ended, self._cancellation_at_exit = time.monotonic(), self._cancellation
        self._exited.set()

    def _ends_in_time(self) -> bool:
        """Wait for the command. At the timeout, end it and whatever it has left running."""
        if self._settles(self._timeout):
            return True
        had_exited = self._exited.is_set()
        self._signal(signal.SIGTERM)
        if not self._settles(KILL_AFTER_SECONDS, or_when=self._is_gone):
            self._signal(getattr(signal, "SIGKILL", signal.SIGTERM))
            self._settles(1, or_when=self._is_gone)
        # A slow reader gets all that a finished command wrote, but only a moment after a timeout.
        for relay in self._relays:
            while relay.finish() and had_exited and not self._cancellation:
                continue
        return had_exited

    def _settles(self, seconds: float | None, or_when: Callable[[], bool] = lambda: False) -> bool:
        """Wait for the command and its output, as a pipeline does; false if `seconds` pass."""
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        give_up = float("inf")
        while (now := time.monotonic()) < deadline:
            pause = min(_POLL_SECONDS, deadline - now)
            if not self._exited.wait(pause):
                continue
            if not (relay := next((relay for relay in self._relays if relay.is_alive()), None)):
                return True
            relay.join(pause)
            if self._cancellation:  # A child of the command ignores it, and holds the pipe open.
                give_up = min(give_up, now + 1)
            if now > give_up or or_when():
                return True
        return False

    def _is_gone(self) -> bool:
        """Whether the command's group is empty, so that no signal of ours can close its output."""
        if self._process and sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, 0)
                return False
        return True

    def _signal(self, number: int) -> None:
        if self._process is None:
            return
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._process.terminate()
            else:
                os.killpg(self._process.pid, number)
                if signal_name(number) in _CANCELLATIONS:  # Wake it, in case it is stopped.
                    os.killpg(self._process.pid, signal.SIGCONT)
