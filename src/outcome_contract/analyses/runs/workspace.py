"""A runner's files in the data folder, which show other local processes whether it lives."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock, Timeout

from outcome_contract.analyses.analyzer.command import without_secrets
from outcome_contract.analyses.runs.processes import end_marked
from outcome_contract.settings import home

_STDOUT_TAIL_CHARACTERS = 300
_STDERR_TAIL_CHARACTERS = 2000
_MASKED_BYTES = 1 << 15  # Far more than is kept, so that a secret across the cut is seen whole.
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

    def begin(self, prompt: bytes) -> None:
        """Write the prompt of an attempt, and empty the output of the one before."""
        self.folder.mkdir(exist_ok=True)
        for path, data in ((self.prompt, prompt), (self.stdout, b""), (self.stderr, b"")):
            path.write_bytes(data)

    def end_analyzer(self) -> None:
        """Kill the analyzer and all that it started, if it is running on this machine."""
        end_marked(self.mark)

    def explain(self, reason: str, command: Sequence[str] = ()) -> str:
        """`reason`, followed by the last thing that the analyzer said, without secrets."""
        reason = without_secrets(reason, command)
        tails = {self.stdout: _STDOUT_TAIL_CHARACTERS, self.stderr: _STDERR_TAIL_CHARACTERS}
        for path, length in tails.items():
            if said := without_secrets(_tail(path), command):
                reason += f"\nThe end of its {path.name}:\n{'…' * (len(said) > length)}"
                reason += said[-length:]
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

    def is_alive(self) -> bool | None:
        """Whether the runner lives. None if it has no folder here, as on another machine."""
        try:
            if self.folder.is_dir():
                with self.lock():
                    return False
        except Timeout:
            return True
        except FileNotFoundError:
            pass
        return None

    def of_run(self, run_id: int) -> RunFiles:
        """The files of one of this runner's runs."""
        return RunFiles(self.folder / str(run_id))

    def remove(self) -> None:
        """Delete the folder and everything in it."""
        shutil.rmtree(self.folder, ignore_errors=True)


def _tail(path: Path) -> str:
    try:
        with path.open("rb") as file:
            file.seek(max(path.stat().st_size - _MASKED_BYTES, 0))
            return file.read(_MASKED_BYTES).decode(errors="replace").strip()
    except OSError:
        return ""
