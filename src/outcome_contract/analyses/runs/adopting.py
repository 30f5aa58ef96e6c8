"""On Linux, making a process the parent of each of its descendants that loses its own.

Run as a script, it becomes the command in its arguments, which keeps that role. It imports nothing
of ours, so that it starts quickly.
"""

import ctypes
import os
import signal
import sys

_PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    """Have orphans given to this process, and not to `init`. Only Linux can."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


if __name__ == "__main__":
    adopt_orphans()
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them, and that is inherited.
        signal.signal(number, signal.SIG_DFL)
    os.execv(sys.argv[1], sys.argv[1:])
