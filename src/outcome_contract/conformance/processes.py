"""Running somebody else's program, which may crash, hang, flood a pipe or leave children."""

import os
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from io import BufferedReader
from typing import IO, Self, cast

from outcome_contract.errors import Refused

MAX_REPLY_BYTES = 32 * 2**20
_LOG_BYTES = 2000
_LOG_LINES = 20
_NAME_A_PROGRAM = (
    "name a program that is on PATH, or give its path, with each argument as a word of its own"
)


class NoReply(Exception):
    """The program gave nothing that can be judged. The message says what it did instead."""


class TimedOut(NoReply):
    """The program was still silent at the deadline."""


class Log:
    """The end of what a program writes to a pipe, which is drained so that it never blocks."""

    def __init__(self) -> None:
        read_end, write_end = os.pipe()
        self.pipe = os.fdopen(write_end, "w")
        self._tail = b""
        self._reader = threading.Thread(target=self._drain, args=[read_end], daemon=True)
        self._reader.start()

    def _drain(self, descriptor: int) -> None:
        while chunk := os.read(descriptor, 2**16):
            self._tail = (self._tail + chunk)[-_LOG_BYTES:]
        os.close(descriptor)

    def tail_lines(self) -> str:
        """Lines to append to the cause of a failure, once the program has ended."""
        self.pipe.close()
        self._reader.join(1)
        lines = self._tail.decode(errors="replace").strip().splitlines()[-_LOG_LINES:]
        return "".join(f"\n| {line}" for line in lines)


class Process:
    """A program in a process group of its own, so that closing it ends its children too."""

    def __init__(
        self,
        command: Sequence[str],
        *,
        cwd: str | None = None,
        env: Mapping[str, str] | None = None,
        log_stdout: bool = False,
    ) -> None:
        self.log = Log()
        with self.log.pipe:
            try:
                self._child = subprocess.Popen(
                    command,
                    stdin=subprocess.PIPE,
                    stdout=self.log.pipe if log_stdout else subprocess.PIPE,
                    stderr=self.log.pipe,
                    cwd=cwd,
                    env={**os.environ, **(env or {})},
                    start_new_session=True,
                )
            except OSError as error:
                raise _cannot_start(command, error.strerror, _NAME_A_PROGRAM) from error
            except ValueError as error:
                fix = "remove any NUL from its arguments and from env, and any = from env's names"
                raise _cannot_start(command, error, fix) from error
        self._finished = False
        self._writer: threading.Thread | None = None
        self._stdin = cast("IO[bytes]", self._child.stdin)
        self.stdout = cast("BufferedReader", self._child.stdout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def deadline(self, seconds: float) -> Iterator[None]:
        """Kill the program if the block outlasts `seconds`, which frees any blocked pipe."""
        expired = threading.Event()

        def expire() -> None:
            expired.set()
            self._signal(hard=True)

        timer = threading.Timer(seconds, expire)
        timer.daemon = True
        timer.start()
        try:
            yield
        except NoReply:
            if not expired.is_set():
                raise
        finally:
            timer.cancel()
        if expired.is_set():
            raise TimedOut(f"timed out: no answer within {seconds:.3g} s{self.log.tail_lines()}")

    def send(self, data: bytes, *, last: bool = False) -> None:
        """Start writing to stdin, so that a program that writes before it reads can be heard."""
        if self._writer:
            self._writer.join()
        self._writer = threading.Thread(target=self._write, args=[data, last], daemon=True)
        self._writer.start()

    def _write(self, data: bytes, last: bool) -> None:
        # A failed write means that the program has ended, which the reader of stdout reports.
        with suppress(OSError, ValueError):
            self._stdin.write(data)
            self._stdin.flush()
        if last:
            with suppress(OSError):
                self._stdin.close()

    def finish(self, stdin: bytes, seconds: float) -> tuple[int, bytes]:
        """Give the program all of its input, and wait for its exit code and all of its output."""
        with self.deadline(seconds):
            self.send(stdin, last=True)
            output = self.stdout.read(MAX_REPLY_BYTES + 1) if self.stdout else b""
            if len(output) > MAX_REPLY_BYTES:
                raise NoReply(f"wrote more than {MAX_REPLY_BYTES >> 20} MiB to stdout")
            code = self._child.wait()
        self._finished = True
        return code, output

    @property
    def is_running(self) -> bool:
        return self._child.poll() is None

    def ending(self) -> str:
        """Wait for the program to end, and say how it did."""
        code = self._child.wait()
        if code >= 0:
            return f"exited with code {code}"
        return f"was ended by signal {-code} ({signal.strsignal(-code)})"

    def close(self, grace: float = 0) -> None:
        """End the program, after `grace` seconds in which it may do so by itself.

        What a finished program left running, such as the worker of a queued action, is spared.
        """
        if grace:
            self._signal(hard=False)
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        if not self._finished:
            self._signal(hard=True)
        self._child.wait()
        self._write(b"", last=True)
        if self.stdout:
            self.stdout.close()

    def _signal(self, *, hard: bool) -> None:
        if sys.platform == "win32":
            self._child.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL if hard else signal.SIGTERM)


def _cannot_start(command: Sequence[str], cause: object, fix: str) -> Refused:
    thing = f"the command {shlex.quote(command[0])}"
    return Refused("cannot-start", thing, f"it cannot be started ({cause})", fix)
