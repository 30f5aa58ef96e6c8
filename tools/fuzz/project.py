"""Fuzz the readers of the project file and the baseline: `python -m tools.fuzz.project`.

An input is a list of edits to a valid file. The result is either refused or usable.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

with atheris.instrument_imports(include=["outcome_contract", "tomllib"]):
    from outcome_contract.checking import read_project
    from outcome_contract.errors import Refused
    from outcome_contract.project.baseline import Baseline

_PROJECT = b"""[validate]
strict = true
contract = "segment"
ignore = [
  "segment.id",
]
exclude = ["fixtures/bad", "./**/a"]
baseline = "baseline.json"
[evidence]
folder = "evidence"
require = true
[generate]
python = "api/outcomes.py"
"""
_BASELINE = b"""{"version": 1, "accepted": [
{"file": "a.jsonl", "code": "schema.enum", "pointer": "/result", "count": 2},
{"file": "../b/c.json", "code": "segment.id", "pointer": "/children/*/id", "count": 1}
]}
"""
_PIECES = [
    *(bytes([character]) for character in b"\n\r\"'[]{},.=#/*~0-\0\xff"),
    *(b'"""', b"\\u0000", b"\\ud800", b"\\n", b"\xef\xbb\xbf", b".0", b"e999", b"9" * 30),
    *(b"x" * 300, b"1979-05-27", b"nan", b"[[validate]]\n", b"a.b = {}\n", b"validate.ignore"),
]


def _edited(seed: bytes, raw: bytes) -> bytes:
    source, data = atheris.FuzzedDataProvider(raw), bytearray(seed)
    while source.remaining_bytes() > 2:
        at, cut = source.ConsumeIntInRange(0, len(data)), source.PickValueInList([0, 0, 1, 4, 9])
        data[at : at + cut] = source.PickValueInList([b"", *_PIECES])
    return bytes(data)


def check(raw: bytes, folder: Path) -> None:
    (config := folder / "outcomes.toml").write_bytes(_edited(_PROJECT, raw))
    with suppress(Refused):
        read_project(config).options(None, {})
    (path := folder / "baseline.json").write_bytes(_edited(_BASELINE, raw))
    try:
        baseline = Baseline(path)
    except Refused:
        return
    baseline.allowance(str(folder / "a.jsonl"))
    assert baseline.unneeded({}, ()) >= 0
    baseline.rewrite({})
    assert Baseline(path).unneeded({}, ()) == 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "evidence").mkdir()
        Path(scratch, "a.jsonl").touch()
        atheris.Setup(sys.argv, lambda raw: check(raw, Path(scratch)))
        atheris.Fuzz()
