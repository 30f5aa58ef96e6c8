"""A runner's files in the data folder, which show other local processes whether it lives."""

import os
import shutil
import signal
from contextlib import suppress
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from outcome_contract.settings import home

_STDOUT_TAIL_BYTES = 300
_STDERR_TAIL_BYTES = 2000
_MARK = "OUTCOMES_RUN_MARK"


class RunFiles:
    """One run's prompt and output, and the mark by which its processes are known."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.prompt = folder / "prompt"
        self.stdout = folder / "stdout"
        self.stderr = folder / "stderr"
        #: A variable for the analyzer's environment, by which its processes are found. A pid
        #: could be recorded too late or be reused, and would miss children that detach.
        self.mark = {_MARK: f"{folder.parent.name}-{folder.name}"}

    def end_analyzer(self) -> None:
        """Kill the analyzer and all that it started, if it is running on this machine."""
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if self.mark.items() <= process.environ().items():
                    end_group(process.pid)
                    process.kill()

    def explain(self, reason: str) -> str:
        """`reason`, followed by the last thing that the analyzer said."""
        for path, size in ((self.stdout, _STDOUT_TAIL_BYTES), (self.stderr, _STDERR_TAIL_BYTES)):
            if said := _tail(path, size):
                reason += f"\nThe end of its {path.name}:\n{said}"
        return reason

    def remove(self) -> None:
        """Delete the files, which hold a copy of the transcript."""
        shutil.rmtree(self.folder, ignore_errors=True)


class Workspace:
    """The folder of the runner called `name`, which holds its lock for as long as it lives."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = home() / "runs" / name

    def lock(self) -> FileLock:
        """The lock, which the system releases however its holder dies."""
        return FileLock(self.folder / "lock", timeout=0)

    def is_abandoned(self) -> bool:
        """Whether the runner is known to be dead. One on another machine has no folder here."""
        try:
            if self.folder.is_dir():
                with self.lock():
                    return True
        except (Timeout, FileNotFoundError):
            pass
        return False

    def of_run(self, run_id: int) -> RunFiles:
        """The files of one of this runner's runs."""
        return RunFiles(self.folder / str(run_id))

    def remove(self) -> None:
        """Delete the folder and everything in it."""
        shutil.rmtree(self.folder, ignore_errors=True)


def end_group(leader: int) -> None:
    """Kill whatever is left of the process group that `leader` began."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def _tail(path: Path, size: int) -> str:
    try:
        with path.open("rb") as file:
            skipped = file.seek(max(path.stat().st_size - size, 0))
            text = file.read(size).decode(errors="replace").strip()
    except OSError:
        return ""
    return f"…{text}" if skipped and text else text
