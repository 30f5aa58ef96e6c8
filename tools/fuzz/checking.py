"""Fuzz how files are split and how problems are placed: `python -m tools.fuzz.checking`.

Needs atheris, and takes libFuzzer's flags, such as `-max_total_time=180`. An input is a list of
edits to a valid file, so that most inputs reach the shape and the rules.
"""

import json
import sys
import tempfile
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

with atheris.instrument_imports(include=["outcome_contract"]):
    from outcome_contract import InvalidDocument, Problem, parse_json, validate_json
    from outcome_contract.checking import Options, validate_text
    from outcome_contract.checking.sources import files
    from outcome_contract.checking.sources.paths import find_files
    from outcome_contract.checking.sources.workers import Workers

_SECRET = "§"
_EXAMPLES = Path(__file__).parents[2] / "examples/valid"
_VALUES = [json.loads(path.read_bytes()) for path in sorted(_EXAMPLES.glob("*.json"))]
_JOURNAL = [json.loads(line) for line in (_EXAMPLES / "journal.jsonl").read_bytes().splitlines()]
_PIECES = [
    *(b"\n", b"\r\n", b"\r", b" ", b"\t", b",", b"{", b"}", b"[", b"]", b'"', b"\\", BOM_UTF8),
    *(b"\xff", b"\0", b"NaN", b"1e999", b"\\ud83d", "😀\u2028".encode(), b"{}", b"\n\n{}\n"),
    *(b',"goal":{}', b',"goal":{"text":1}', b',"a/~":[1]', b',"id":7', b',"children":[{}]'),
]


def _text(value: dict[str, Any], indent: int | None = None) -> bytes:
    """The value with a secret in its payload. Its last key is an easy one to mistake."""
    if key := {"operation_outcome": "evidence", "message": "message"}.get(value.get("type", "")):
        value = value | {key: {"list": [_SECRET], "goal": _SECRET}}
    return json.dumps(value, indent=indent, ensure_ascii=False).encode() + b"\n"


_SEEDS = [
    *(_text(value, indent) for value in _VALUES for indent in (None, 1)),
    b"".join(map(_text, _VALUES * 2)),
    b"".join(map(_text, _JOURNAL)),
]


class _InProcess(Workers):
    """Has the work cut up as for several processes, and does it in this one."""

    def __init__(self, jobs: int) -> None:
        super().__init__(2)

    def map(self, task: Any, calls: Any) -> Any:
        return [task(*call) for call in calls]


def _edited(source: Any) -> bytes:
    data = bytearray(source.PickValueInList(_SEEDS))
    while source.remaining_bytes() > 3:
        at = source.ConsumeIntInRange(0, len(data))
        cut = source.PickValueInList([0, 0, 0, 1, 2, 9, 80])
        data[at : at + cut] = source.PickValueInList([b"", *_PIECES])
    return bytes(data)


def _check_place(data: bytes, problem: Problem) -> None:
    """The text at the problem's place is the pointed value, or its nearest ancestor."""
    if problem.code.startswith(("json.", "contract.")) or not problem.pointer:
        return
    assert problem.line
    assert problem.column
    text = data.removeprefix(BOM_UTF8).decode(errors="replace")
    rest = "\n".join(text.split("\n")[problem.line - 1 :])
    try:
        value = json.loads(text)
    except ValueError:
        value = json.loads(rest.partition("\n")[0])
    keys = [key.replace("~1", "/").replace("~0", "~") for key in problem.pointer.split("/")[1:]]
    with suppress(KeyError):
        for key in keys:
            value = value[int(key) if isinstance(value, list) else key]
    expected = keys[-1] if problem.code == "schema.unknown-key" else value
    assert json.JSONDecoder().raw_decode(rest, problem.column - 1)[0] == expected


def _check_lines(data: bytes, problems: list[Problem]) -> None:
    """JSON Lines get the problems that each line gets alone."""
    alone = [
        (number, problem.code, problem.pointer)
        for number, line in enumerate(data.removeprefix(BOM_UTF8).split(b"\n"), 1)
        if line.strip(b" \t\r")
        for problem in validate_json(b" " + line).problems
    ]
    together = [(problem.line, problem.code, problem.pointer) for problem in problems]
    assert [found[0] for found in alone] == [found[0] for found in together]
    assert all(a == b or a[1].startswith("json.") for a, b in zip(alone, together, strict=True))


def _is_refused_whole(verdict: Any) -> bool:
    return verdict.documents == 1 and [each.code for each in verdict.problems] == ["json.syntax"]


def _check_file(path: Path, data: bytes, task_bytes: int) -> list[Problem] | None:
    """Its problems, or None if it is refused whole, as JSON Lines with a value on several are."""
    path.write_bytes(data)
    found, options = find_files([str(path)]), Options(excerpts=True, max_problems=10_000)
    verdict = files.check_files(found, options)[0]
    if any(problem.code.startswith("json.") for problem in verdict.problems):
        # An edit that leaves JSON may have moved the secret out of its payload.
        shown = zip(verdict.problems, verdict.excerpts, strict=True)
        assert _SECRET not in repr([pair for pair in shown if pair[0].code.startswith("json.")])
    with (
        patch.multiple(files, _TASK_BYTES=task_bytes, Workers=_InProcess),
        patch("outcome_contract.checking.sources.opening.blocks", iter),
    ):
        split = files.check_files(found, options)[0]
    if _is_refused_whole(verdict) or _is_refused_whole(split):
        # Whether a value is spread over many lines is judged from the first block, here one line.
        assert not verdict.validation().ok
        assert not split.validation().ok
        return None
    assert (split.validation(), split.excerpts) == (verdict.validation(), verdict.excerpts)
    return verdict.problems


def check(raw: bytes, folder: Path) -> None:
    source = atheris.FuzzedDataProvider(raw)
    task_bytes = source.ConsumeIntInRange(20, 900)
    data = _edited(source)
    one, text = validate_json(data), validate_text(data)
    assert text.documents != 1 or text.ok == one.ok
    try:
        parse_json(data)
    except InvalidDocument:
        assert not one.ok
    else:
        assert one.ok
    for problem in (*one.problems, *text.problems):
        _check_place(data, problem)
    validate_text(data, each=True)
    validate_text(data, at="/root/children", each=True)
    _check_file(folder / "a.json", data, task_bytes)
    problems = _check_file(folder / "a.jsonl", data, task_bytes)
    if problems is not None and b'"session"' not in data and b"\0" not in data[:4]:
        _check_lines(data, problems)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        atheris.Setup(sys.argv, lambda raw: check(raw, Path(scratch)))
        atheris.Fuzz()
