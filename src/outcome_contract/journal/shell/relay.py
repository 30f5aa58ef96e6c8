"""Passing on a command's output."""

import os
import select
import threading
from contextlib import suppress
from typing import IO

_MOMENT_SECONDS = 0.2


class Relay(threading.Thread):
    """Copies one of the command's streams to ours, and counts the bytes."""

    def __init__(self, pipe: IO[bytes], fd: int) -> None:
        super().__init__(daemon=True)
        self._pipe = pipe
        self._fd = fd
        self.count = 0
        self.failure: str | None = None
        self._passed_on = 0
        self.start()

    def is_busy(self) -> bool:
        """Wait a moment, and say whether there was output to pass on during it."""
        passed_on = self._passed_on
        self.join(_MOMENT_SECONDS)
        return self.is_alive() and self.count > passed_on

    def run(self) -> None:
        # If our reader has gone, closing the pipe gives the command its SIGPIPE.
        try:
            with self._pipe, suppress(BrokenPipeError):
                while chunk := self._pipe.read(1 << 16):
                    self.count += len(chunk)
                    self._write(chunk)
                    self._passed_on = self.count
        except OSError as error:
            self.failure = error.strerror

    def _write(self, chunk: bytes) -> None:
        while chunk:
            try:
                chunk = chunk[os.write(self._fd, chunk) :]
            except BlockingIOError:  # Node, for one, hands its children non-blocking pipes.
                select.select([], [self._fd], [])
