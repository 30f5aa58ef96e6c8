"""Running the analyzer's process, within the limits on its time and its output."""

import os
import selectors
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from outcome_contract.analyses.analyzer.output import Accepted, Rejected, read_answer
from outcome_contract.analyses.runs.failures import TIMED_OUT, how_it_ended
from outcome_contract.analyses.runs.processes import end_group, running
from outcome_contract.analyses.runs.workspace import RunFiles
from outcome_contract.analyses.sessions.session import LIVE_FOR
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

_LOOK_SECONDS = 0.25
_MAX_STDERR_BYTES = 16 * MAX_DOCUMENT_BYTES
_CHUNK_BYTES = 1 << 16


class NoTree(Exception):
    """The analyzer gave no valid tree. It has an `exit_status` if it ended by itself with none."""

    def __init__(self, reason: str, exit_status: int | None = None) -> None:
        super().__init__(reason)
        self.exit_status = exit_status


class Supervisor:
    """Runs the analyzer for one run, and ends it at a limit. A retry shares the time limit."""

    def __init__(self, command: list[str], environment: dict[str, str], files: RunFiles) -> None:
        self._command = command
        self._environment = environment
        self._files = files
        self._deadline = time.monotonic() + LIVE_FOR.total_seconds()
        self.abandoned = threading.Event()

    def ask(self, prompt: bytes) -> Accepted | Rejected:
        """What the analyzer answers to `prompt`."""
        with tempfile.TemporaryDirectory(prefix="outcomes-", ignore_cleanup_errors=True) as scratch:
            status = self._run(prompt, scratch)
        if status:
            how = how_it_ended(status)
        elif answer := read_answer(self._files.stdout.read_bytes()):
            return answer
        else:
            how = "ended without printing or saving a Segment tree"
        reason = self._files.explain(f"The analyzer {how}.", self._command)
        raise NoTree(_without_scratch(reason, scratch), status)

    def invalid_twice(self, rejected: Rejected) -> NoTree:
        """The failure of a run whose retry was rejected too."""
        self._files.stdout.unlink()  # The problems say more than the tree's last lines would.
        return self._no_tree(
            "\n".join(["The analyzer's tree was invalid twice.", *rejected.problems[:10]])
        )

    def _run(self, prompt: bytes, scratch: str) -> int:
        files, environment = self._files, self._environment | {"PWD": scratch}
        try:
            files.begin(prompt)
            with (
                files.prompt.open("rb") as stdin,
                running(self._command, stdin, scratch, environment, files.mark) as process,
            ):
                return self._follow(process)
        except OSError as error:
            raise NoTree(f"The analyzer could not be run.\n{error}") from error

    def _follow(self, process: subprocess.Popen[bytes]) -> int:
        """Copy its output to the files until it ends. Through pipes, nothing can pass a limit."""
        outputs = [
            (process.stdout, self._files.stdout, MAX_DOCUMENT_BYTES),
            (process.stderr, self._files.stderr, _MAX_STDERR_BYTES),
        ]
        with selectors.DefaultSelector() as pipes:
            for pipe, path, limit in outputs:
                pipes.register(cast(IO[bytes], pipe), selectors.EVENT_READ, (path, limit))
            while process.poll() is None:
                self._check_time()
                if pipes.get_map():
                    self._copy(pipes, _LOOK_SECONDS)
                else:
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(_LOOK_SECONDS)
            end_group(process.pid)
            while self._copy(pipes, 0):
                self._check_time()
        return process.returncode

    def _copy(self, pipes: selectors.BaseSelector, patience: float) -> bool:
        """Copy what the pipes hold, and say whether there was anything to do."""
        ready = pipes.select(patience)
        for pipe, _ in ready:
            path, limit = pipe.data
            if not (chunk := os.read(pipe.fd, _CHUNK_BYTES)):
                pipes.unregister(pipe.fileobj)
            elif path.stat().st_size + len(chunk) > limit:
                raise self._no_tree(
                    f"The analyzer wrote over {limit >> 20} MiB to {path.name}, so it was ended."
                )
            else:
                with path.open("ab") as file:
                    file.write(chunk)
        return bool(ready)

    def _check_time(self) -> None:
        if self.abandoned.is_set():
            raise self._no_tree("The run was ended from elsewhere.")
        if time.monotonic() > self._deadline:
            raise self._no_tree(TIMED_OUT)

    def _no_tree(self, reason: str) -> NoTree:
        return NoTree(self._files.explain(reason, self._command))


def _without_scratch(reason: str, scratch: str) -> str:
    """A mistyped script is reported by its path in the scratch folder, which is gone by now."""
    plain = reason
    for folder in (os.path.realpath(scratch), scratch):
        plain = plain.replace(f"{folder}/", "")
    if plain == reason:
        return reason
    return (
        f"{plain}\nIt starts in an empty folder. A relative path in its command works only if it "
        f"names a file in {Path.cwd()}, so check the spelling or give the full path."
    )
