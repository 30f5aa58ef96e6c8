"""Fuzz reading, mending and reporting on a journal: `python -m tools.fuzz.journal [CORPUS]`.

The input describes edits to a valid journal. The journal, the report and the validator must agree
on whether the result is valid, and an append must lose nothing.
"""

import sys
import tempfile
from pathlib import Path

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

with atheris.instrument_imports(include=["outcome_contract"]):
    from outcome_contract import validate_json
    from outcome_contract.journal import DamagedJournal, Draft, Journal, ReadOnlyJournal
    from outcome_contract.journal.report import report

SAMPLE = (Path(__file__).parents[2] / "tests/journal/format-1.jsonl").read_bytes()
DRAFT = Draft(operation_id="new", capability="a", operation="b", result="failed", duration_ms=1)
PIECES = [b"\n", b"\r\n", b" ", b"\xef\xbb\xbf", b"\\ud800", b"\xff", b"1e999", *SAMPLE.split(b",")]


def edited(data: bytes) -> bytes:
    choices, text = atheris.FuzzedDataProvider(data), SAMPLE
    while choices.remaining_bytes():
        start = choices.ConsumeIntInRange(0, len(text))
        stop = choices.PickValueInList([start, start + 1, text.find(b"\n", start), len(text)])
        piece = choices.PickValueInList(PIECES) if choices.ConsumeBool() else None
        text = text[:start] + (piece or choices.ConsumeBytes(start % 4)) + text[stop:]
    return text


def check(data: bytes) -> None:
    if not (text := edited(data)):
        return
    with tempfile.TemporaryDirectory() as folder, Journal(Path(folder, "a.jsonl")) as journal:
        (path := Path(folder, "a.jsonl")).write_bytes(text)
        is_valid, made = validate_json(text, "journal").ok, report([path])
        assert made.data["scope"]["scanned"] == is_valid
        made.text().encode(errors="surrogatepass")
        refusal = ReadOnlyJournal if is_valid else DamagedJournal
        try:
            before = list(journal.outcomes())
            assert is_valid
            assert made.data["overview"]["total"] == len(before)
            record = journal.append(**DRAFT)
        except refusal:
            assert path.read_bytes() == text
            return
        after, torn = path.read_bytes(), Path(f"{path}.torn")
        assert validate_json(after, "journal").ok
        assert after.startswith(text.removesuffix(torn.read_bytes()[:-1] if torn.exists() else b""))
        assert list(journal.outcomes()) == [*before, record]


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
