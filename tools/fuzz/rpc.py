"""Fuzz the frames of `journal rpc`: `python -m tools.fuzz.rpc [CORPUS]`.

Each request must get one well-formed frame, and only a framing error may end the connection.
"""

import json
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

with atheris.instrument_imports(include=["outcome_contract"]):
    from outcome_contract.errors import Refused
    from outcome_contract.journal import Journal, rpc

SAMPLE = Path(__file__).parents[2] / "tests/journal/format-1.jsonl"
REQUEST = b'{"version":%s,"id":%s,"method":%s,"params":{"start":%s,"limit":%s}}\n'
USUAL = [b"1", b'"r1"', b'"session.get_outcomes"', b"0", b"100"]
ODD = [b"null", b"true", b"1.0", b"-0", b"1e999", b"9" * 30, b'"\\ud800"', b'""', b"[]", b"{}"]


def requests(data: bytes) -> bytes:
    choices, text = atheris.FuzzedDataProvider(data), b""
    while choices.remaining_bytes() and choices.ConsumeBool():
        fields = [[usual] * 20 + [*ODD, choices.ConsumeBytes(2)] for usual in USUAL]
        text += REQUEST % tuple(map(choices.PickValueInList, fields))
    return text + bytes(choices.ConsumeBytes(len(data)))


def check(journal: Journal, data: bytes) -> None:
    text, sent = requests(data), list[bytes]()
    try:
        rpc.serve(journal, BytesIO(text), sent.append)
    except Refused:
        assert json.loads(sent[-1])["code"] == "invalid_framing"
    else:
        assert len(sent) == 1 + sum(bool(line.strip()) for line in BytesIO(text))
    for sequence, line in enumerate(sent, 1):
        frame = json.loads(line.decode())
        assert (frame["sequence"], line.count(b"\n"), frame.get("ok", True)) == (sequence, 1, True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        served = Journal(shutil.copy(SAMPLE, folder))
        atheris.Setup(sys.argv, lambda data: check(served, data))
        atheris.Fuzz()
