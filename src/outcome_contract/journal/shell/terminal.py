"""Lending the terminal to a command that runs in a process group of its own.

The system stops such a command when it reads the terminal or changes its modes. Only then do we
make it the foreground, so a command that never asks takes nothing from a pager or a script.
"""

from __future__ import annotations

import os
import signal
import termios
from contextlib import suppress
from typing import Any


class Terminal:
    """This process's controlling terminal. Raises OSError if there is none."""

    def __init__(self) -> None:
        self._fd = os.open("/dev/tty", os.O_RDWR | os.O_NONBLOCK)
        self._modes: list[Any] | None = None
        self._is_lent = False

    def attend(self, command: int) -> None:
        """If the process `command` has stopped, lend it the terminal or stop our own job too."""
        with suppress(OSError, termios.error):  # The command or the terminal has gone.
            stop = os.waitid(os.P_PID, command, os.WSTOPPED | os.WNOHANG)
            wants_it = stop and stop.si_status in (signal.SIGTTIN, signal.SIGTTOU)
            if wants_it and os.tcgetpgrp(self._fd) == os.getpgrp():
                self._modes = self._modes or termios.tcgetattr(self._fd)
                # From the background, we still write its output and take the terminal back.
                signal.signal(signal.SIGTTOU, signal.SIG_IGN)
                os.tcsetpgrp(self._fd, command)
                self._is_lent = True
                os.killpg(command, signal.SIGCONT)
            elif wants_it or (stop and self._is_lent):
                self.take_back()
                os.killpg(0, signal.SIGTTIN if wants_it else signal.SIGTSTP)

    def take_back(self) -> bool:
        """Make our own job the foreground again, and say whether it had to be."""
        was_lent, self._is_lent = self._is_lent, False
        if was_lent:
            with suppress(OSError):
                os.tcsetpgrp(self._fd, os.getpgrp())
        return was_lent

    def close(self, status: int) -> None:
        """Tidy up after a command that ended with `status`, as `Popen.wait` gives it."""
        if self.take_back():
            if status < 0 and self._modes:  # It may have been killed with the echo off.
                with suppress(termios.error):
                    termios.tcsetattr(self._fd, termios.TCSANOW, self._modes)
            if status in (-signal.SIGINT, 128 + signal.SIGINT):  # Pass its Ctrl-C to our own job.
                os.killpg(0, signal.SIGINT)
        os.close(self._fd)
