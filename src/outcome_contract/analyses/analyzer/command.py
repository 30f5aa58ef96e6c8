"""The operator's analyzer: a command and its settings, read from the environment alone."""

import hashlib
import os
import re
import shlex
import shutil
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import msgspec

from outcome_contract._text import show
from outcome_contract._text.secrets import mask
from outcome_contract.errors import Refused

_COMMAND = "OUTCOMES_ANALYZER"
_SKILL = "OUTCOME_ANALYSIS_SKILL_ID"
_LIMIT = "OUTCOMES_TRANSCRIPT_BYTES"
_LIMITS = range(10_000, 100_000_001)
_SECRET_NAME = re.compile(r"[\w-]*(?:key|token|secret|password)", re.IGNORECASE)
_SHORTEST_SECRET = 8


class PromptSettings(msgspec.Struct, frozen=True):
    """What the operator can change about the prompt."""

    mcp_server: str = "outcomes"
    instructions: str | None = None
    transcript_bytes: int = 300_000

    @classmethod
    def from_environment(cls) -> Self:
        """The settings in force. An unreadable instructions file is left out; see `banners`."""
        defaults = cls()
        try:
            instructions = _instructions()
        except Refused:
            instructions = None
        return cls(
            _setting("OUTCOME_ANALYSIS_MCP_SERVER") or defaults.mcp_server,
            instructions,
            _transcript_bytes() or defaults.transcript_bytes,
        )


class Analyzer(msgspec.Struct, frozen=True):
    """The command that reads a prompt and answers with a Segment tree."""

    command: list[str]
    agent_root: str
    prompt: PromptSettings

    @classmethod
    def from_environment(cls) -> Self:
        """The analyzer that the operator has set, or a refusal that names the setting to make."""
        return cls(
            _command(),
            _setting("OUTCOME_ANALYSIS_AGENT_ROOT") or "general-agent",
            PromptSettings.from_environment(),
        )

    @property
    def digest(self) -> str:
        """What tells this command from any other, and can be stored without its secrets."""
        return hashlib.sha256(os.fsencode(shlex.join(self.command))).hexdigest()

    @property
    def shown(self) -> str:
        """The command as a person would type it, with its secrets masked."""
        return without_secrets(shlex.join(self.command), self.command)


def without_secrets(text: str, command: Sequence[str] = ()) -> str:
    """`text`, masked as a transcript is, and also without the secrets that `command` is given.

    Those may have any form, so they are known by the name of their variable or flag.
    """
    named = [
        *os.environ.items(),
        *(word.partition("=")[::2] for word in command),
        *((flag, value) for flag, value in pairwise(command) if flag.startswith("-")),
    ]
    secrets = {value for name, value in named if _SECRET_NAME.fullmatch(name)}
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET and not secret.startswith("--"):
            text = text.replace(secret, "[secret: setting]")
    return mask(text)


def configured_digest() -> str | None:
    """The digest of this process's analyzer, if it has one that can run."""
    try:
        return Analyzer.from_environment().digest
    except Refused:
        return None


def banners() -> list[dict[str, Any]]:
    """What an operator should be told about the settings; `blocks` if Analyze would be refused."""
    found = []
    for check, blocks in ((Analyzer.from_environment, True), (_instructions, False)):
        try:
            check()
        except Refused as error:
            message = f"{error.thing}: {error.problem}"
            found.append(
                {"code": error.code, "message": message, "fix": error.fix, "blocks": blocks}
            )
    return found


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def _command() -> list[str]:
    if os.name != "posix":
        raise Refused(
            "analyzer-unsupported",
            _COMMAND,
            "analyzers run only on Linux and macOS",
            "run outcomes under WSL, or save trees with `outcomes analysis save`",
        )
    try:
        words = [_anchored(word) for word in shlex.split(_setting(_COMMAND))]
    except ValueError as error:
        raise Refused(
            "analyzer-invalid",
            _COMMAND,
            f"it cannot be split into words ({str(error).lower()})",
            "quote it as you would for a shell",
        ) from error
    if not words:
        raise Refused(
            "analyzer-not-set",
            _COMMAND,
            "it is not set, so there is no analyzer to run",
            f"set {_COMMAND} to a command that reads a prompt on stdin and prints its answer, "
            "then start outcomes again",
        )
    program = shutil.which(words[0])
    if program is None:
        fix = "give the program's full path, or put it on PATH; no shell reads the command"
        if os.path.isfile(words[0]):  # noqa: PTH113
            fix = "put its interpreter first, as in `python3 FILE`, or mark it with `chmod +x`"
        problem = f"{show(words[0])} is not a program that can be run"
        raise Refused("analyzer-not-found", _COMMAND, problem, fix)
    return [str(Path(program).absolute()), *words[1:]]


def _anchored(word: str) -> str:
    """`word`, made absolute if it names a file from here, because a run starts elsewhere."""
    # os.path, unlike pathlib, does not raise on a word that cannot be a path.
    path = os.path.expanduser(word) if word.startswith("~/") else word  # noqa: PTH111
    is_file = ("/" in word or "." in word) and os.path.isfile(path)  # noqa: PTH113
    return str(Path(path).absolute()) if is_file else path


def _instructions() -> str | None:
    if not (path := _setting(_SKILL)):
        return None
    try:
        return Path(_anchored(path)).read_text(encoding="utf-8-sig").strip() or None
    except (OSError, UnicodeDecodeError) as error:
        reason = error.strerror if isinstance(error, OSError) else "it is not UTF-8"
        raise Refused(
            "skill-missing",
            _SKILL,
            f"the instructions file {path} cannot be read ({reason}), so analyses run without it",
            f"set {_SKILL} to the path of a UTF-8 text file, or unset it",
        ) from error


def _transcript_bytes() -> int | None:
    if not (text := _setting(_LIMIT)):
        return None
    if text.isdecimal() and len(text) < 20 and int(text) in _LIMITS:
        return int(text)
    raise Refused(
        "analyzer-invalid",
        _LIMIT,
        f"{show(text)} is not a number of bytes from {_LIMITS[0]} to {_LIMITS[-1]}",
        "set it to plain digits in that range, or unset it",
    )
