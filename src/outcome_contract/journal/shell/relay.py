"""Passing on a command's output."""

import os
import select
import threading
from contextlib import suppress
from typing import IO

_MOMENT_SECONDS = 0.2
# More than a pipe holds, so that one read empties it.
_PIPE_BYTES = 1 << 20
# Output that cannot be written is dropped, so that the command ends as it would have. One that
# prints for ever would then never end, so past this much it loses its pipe.
_MOST_DROPPED_BYTES = 64 << 20


class Relay(threading.Thread):
    """Copies one of the command's streams to ours, and counts the bytes."""

    def __init__(self, pipe: IO[bytes], fd: int) -> None:
        super().__init__(daemon=True)
        self._pipe = pipe
        self._fd = fd
        #: The bytes that the command has printed.
        self.count = 0
        #: Why our stream cannot be written, once it cannot.
        self.failure: str | None = None
        self._passed_on = 0
        self._is_finishing = False
        self.start()

    @property
    def gave_up(self) -> bool:
        """Whether it closed the command's pipe because too much could not be written."""
        return self.count - self._passed_on > _MOST_DROPPED_BYTES

    def finish(self) -> bool:
        """Stop after what is in the pipe now. Wait a moment, and say if some is still to write."""
        self._is_finishing, passed_on = True, self._passed_on
        self.join(_MOMENT_SECONDS)
        return self.is_alive() and self.count > passed_on and not self.failure

    def run(self) -> None:
        # If our reader has gone, closing the pipe gives the command its SIGPIPE.
        with self._pipe, suppress(BrokenPipeError):
            is_last = False
            while not (is_last or self.gave_up):
                is_last = self._is_finishing
                if not (chunk := self._pipe.read(_PIPE_BYTES if is_last else 1 << 16)):
                    return
                self.count += len(chunk)
                self._write(chunk)

    def _write(self, chunk: bytes) -> None:
        while chunk and not self.failure:
            try:
                written = os.write(self._fd, chunk)
            except BlockingIOError:  # Node, for one, hands its children non-blocking pipes.
                select.select([], [self._fd], [])
            except BrokenPipeError:
                raise
            except OSError as error:
                self.failure = error.strerror
            else:
                chunk, self._passed_on = chunk[written:], self._passed_on + written
