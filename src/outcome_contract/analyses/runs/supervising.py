"""Running the analyzer for one run: an attempt, and a second if its tree is invalid."""

import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import suppress

from outcome_contract.analyses.analyzer.output import Accepted, Rejected, read_answer
from outcome_contract.analyses.analyzer.prompt import retry_prompt
from outcome_contract.analyses.runs.reconciling import TIMED_OUT
from outcome_contract.analyses.runs.workspace import RunFiles, end_group
from outcome_contract.analyses.sessions.session import LIVE_FOR
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

_LOOK_SECONDS = 0.25
_MAX_STDERR_BYTES = 16 * MAX_DOCUMENT_BYTES

# The analyzer gets a low priority. The runner keeps its own, as it takes the database's lock.
_NICE = [shutil.which("nice") or "/usr/bin/nice", "-n", "10"]


class NoTree(Exception):
    """The analyzer gave no valid tree. The argument says why, for the operator."""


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
        status = self._run(prompt)
        if status:
            how = f"exited with status {status}" if status > 0 else f"died of signal {-status}"
            raise self._no_tree(f"The analyzer {how}.")
        if answer := read_answer(self._files.stdout.read_bytes()):
            return answer
        raise self._no_tree("The analyzer ended without printing or saving a Segment tree.")

    def retry(self, prompt: bytes, rejected: Rejected) -> Accepted:
        """What it answers once it has been shown the problems with its first tree."""
        answer = self.ask(retry_prompt(prompt, rejected))
        if isinstance(answer, Accepted):
            return answer
        reason = "\n".join(["The analyzer's tree was invalid twice.", *answer.problems[:10]])
        self._files.stdout.unlink()  # The problems say more than the tree's last lines would.
        raise self._no_tree(reason)

    def _run(self, prompt: bytes) -> int:
        with tempfile.TemporaryDirectory(prefix="outcomes-", ignore_cleanup_errors=True) as scratch:
            process = self._spawn(prompt, scratch)
            try:
                while True:
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(_LOOK_SECONDS)
                    if reason := self._reason_to_stop():
                        self._files.end_analyzer()
                        raise self._no_tree(reason)
                    if process.returncode is not None:
                        return process.returncode
            finally:
                end_group(process.pid)
                process.wait()

    def _spawn(self, prompt: bytes, scratch: str) -> subprocess.Popen[bytes]:
        # Files rather than pipes: nothing blocks, and a thousand runs hold no descriptors open.
        files = self._files
        files.folder.mkdir(exist_ok=True)
        files.prompt.write_bytes(prompt)
        with (
            files.prompt.open("rb") as stdin,
            files.stdout.open("wb") as stdout,
            files.stderr.open("wb") as stderr,
        ):
            try:
                return subprocess.Popen(
                    [*_NICE, *self._command],
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    cwd=scratch,
                    env=self._environment | files.mark | {"PWD": scratch},
                    start_new_session=True,
                )
            except OSError as error:
                raise NoTree(f"The analyzer could not be started ({error}).") from error

    def _reason_to_stop(self) -> str | None:
        if self.abandoned.is_set():
            return "The run was ended from elsewhere."
        if time.monotonic() > self._deadline:
            return TIMED_OUT
        limits = {self._files.stdout: MAX_DOCUMENT_BYTES, self._files.stderr: _MAX_STDERR_BYTES}
        for path, limit in limits.items():
            if path.stat().st_size > limit:
                return f"The analyzer wrote over {limit >> 20} MiB to {path.name}, so it was ended."
        return None

    def _no_tree(self, reason: str) -> NoTree:
        return NoTree(self._files.explain(reason))
