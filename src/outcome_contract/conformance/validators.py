"""Testing a validator: a command that answers each case on one line of stdout."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import closing, suppress
from typing import Any, Literal

import msgspec

from outcome_contract import _json
from outcome_contract._text import show
from outcome_contract.conformance.fixtures import Case, Expected
from outcome_contract.conformance.processes import MAX_REPLY_BYTES, NoReply, Process, TimedOut
from outcome_contract.conformance.scoring import (
    CaseResult,
    Flaw,
    Scorecard,
    clipped,
    error,
    excerpt,
    judged,
    scorecard,
    skipped,
)

Level = Literal["verdict", "problems"]

_BYTES_PER_TIMEOUT = 8 * 2**20
_SILENT_STARTS = 3
_LISTED_PROBLEMS = 10
_UNFLUSHED = (
    "The command answers only when its input ends, so it was started again for each case. "
    "Flush stdout after each answer for a faster run."
)


class _Problem(msgspec.Struct):
    code: str
    pointer: str


def run_validator(
    command: Sequence[str],
    cases: Iterable[Case],
    *,
    level: Level = "verdict",
    known_failures: Collection[str] = (),
    timeout: float = 10,
) -> Scorecard:
    """Put each case to `command`, and judge its answers. `known_failures` holds case ids."""
    results = []
    with closing(_Validator(command, timeout)) as validator:
        for case in cases:
            result = _run_case(validator, case, level)
            results.append(_expecting_failure(result) if case.id in known_failures else result)
        validator.let_finish()
    notes = [_UNFLUSHED] if validator.replies_at_end else []
    return scorecard(f"validator, level {level}", results, notes)


def _run_case(validator: "_Validator", case: Case, level: Level) -> CaseResult:
    if not case.is_text:
        return skipped(case.id, "the input is not UTF-8, so a JSON line cannot carry it")
    try:
        reply = validator.ask(case)
    except NoReply as failure:
        return judged(case.id, [error(str(failure))])
    flaws = [] if reply["ok"] == case.ok else [_wrong_verdict(case)]
    if level == "problems":
        flaws += _wrong_problems(case, reply.get("problems") or [])
    return judged(case.id, flaws)


def _wrong_verdict(case: Case) -> Flaw:
    if case.ok:
        return error("rejected a valid input")
    return error(f"accepted an invalid input ({_listed(case.problems)})")


def _wrong_problems(case: Case, answered: Any) -> list[Flaw]:
    try:
        problems = msgspec.convert(answered, list[_Problem])
    except (msgspec.ValidationError, UnicodeError):
        given = excerpt(answered)
        return [error(f'"problems" must be a list of {{"code", "pointer"}}: {given}')]
    found = Counter(Expected(problem.code, problem.pointer) for problem in problems)
    if found and found == Counter(case.or_problems):
        return []
    expected = Counter(case.problems)
    differences = {"missing": expected - found, "unexpected": found - expected}
    return [
        error(f"{kind}: {_listed(list(rest.elements()))}")
        for kind, rest in differences.items()
        if rest
    ]


def _listed(problems: Sequence[Expected]) -> str:
    shown = [f"{code} at {pointer or 'the root'}" for code, pointer in problems[:_LISTED_PROBLEMS]]
    more = len(problems) - len(shown)
    return ", ".join(shown) + (f" and {more} more" if more else "")


def _expecting_failure(result: CaseResult) -> CaseResult:
    if result.status == "failed":
        return CaseResult(result.id, "known-failure", result.flaws)
    if result.status == "passed":
        return judged(result.id, [error("passes now: take it off the list of known failures")])
    return result


class _Validator:
    """The command under test. It gets one case at a time, so a crash or hang is that case's."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command = command
        self._timeout = timeout
        self._process: Process | None = None
        self._has_replied = False
        self._timeouts = 0
        self.replies_at_end = False

    def ask(self, case: Case) -> dict[str, Any]:
        """The reply to `case`. Raises `NoReply`, with the cause, if there is none."""
        if not self._has_replied and self._timeouts == _SILENT_STARTS:
            raise NoReply(
                f"not sent: the command timed out {_SILENT_STARTS} times, never answering"
            )
        try:
            return self._exchange(case, last=self.replies_at_end)
        except TimedOut:
            self._timeouts += 1
            if self._has_replied or self._timeouts > 1:
                raise
        # Most languages buffer a piped stdout, so a command that has never replied may only be
        # failing to flush. Ask again and close its stdin, which makes it exit and flush.
        reply = self._exchange(case, last=True)
        self.replies_at_end = True
        return reply

    def _exchange(self, case: Case, *, last: bool) -> dict[str, Any]:
        request = _request(case)
        process = self._process = self._process or Process(self._command)
        try:
            with process.deadline(self._timeout * (1 + len(request) // _BYTES_PER_TIMEOUT)):
                process.send(request, last=last)
                reply = _read_reply(process, case.id)
        except NoReply:
            self.close()
            raise
        if last:
            self.close()
        self._has_replied = True
        return reply

    def let_finish(self) -> None:
        """End the command's input and give it time to exit, as a coverage tool may need."""
        if self._process:
            with suppress(NoReply):
                self._process.finish(b"", self._timeout)

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None


def _request(case: Case) -> bytes:
    """The case's line. Some readers, such as Node's, end a line at Unicode's own breaks too."""
    line = _json.encode({"id": case.id, "contract": case.contract, "text": case.text()})
    for point in (0x85, 0x2028, 0x2029):
        line = line.replace(chr(point).encode(), b"\\u%04x" % point)
    return line + b"\n"


def _read_reply(process: Process, id: str) -> dict[str, Any]:
    while (line := process.stdout.readline(MAX_REPLY_BYTES)).isspace():
        pass
    if not line:
        raise NoReply(f"{process.ending()} before answering{process.log.tail_lines()}")
    text = line.decode(errors="replace").strip()
    try:
        reply = json.loads(text)
    except (ValueError, RecursionError):
        raise NoReply(
            f"wrote a line that is not JSON (logs go to stderr): {clipped(text)}"
        ) from None
    if not isinstance(reply, dict) or not isinstance(reply.get("ok"), bool):
        raise NoReply(f'an answer needs "id", and "ok" as true or false; got {clipped(text)}')
    if reply.get("id") != id:
        raise NoReply(f"answered with the wrong id: {show(reply.get('id'))}")
    return reply
