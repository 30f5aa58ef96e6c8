"""Fuzz the reading of an analyzer's answer.

python -m tools.fuzz.answer -max_total_time=180
"""

import sys
from pathlib import Path

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

with atheris.instrument_imports(include=["outcome_contract"]):
    from outcome_contract import validate
    from outcome_contract._json import encode
    from outcome_contract.analyses.analyzer.output import Accepted, Rejected, read_answer
    from outcome_contract.analyses.analyzer.prompt import retry_prompt
    from outcome_contract.analyses.trees.segments import stored_form

_TREE = (Path(__file__).parents[2] / "examples/valid/segment.json").read_bytes()
_FRAMES = (b"%b", b'{"root":%b,"notes":"n"}', b"Here:\n```json\n%b\n```\n", b'{"a":[%b]}')


def read(data: bytes) -> None:
    """An accepted tree can be saved, and a rejected one can be explained to the analyzer."""
    given = atheris.FuzzedDataProvider(data)
    output = given.PickValueInList(list(_FRAMES)) % _TREE
    start, cut = given.ConsumeIntInRange(0, len(output)), given.ConsumeIntInRange(0, 40)
    output = output[:start] + given.ConsumeBytes(len(data)) + output[start + cut :]
    for answer in map(read_answer, (data, output)):
        if isinstance(answer, Accepted):
            assert validate({"session_id": 1, **answer._asdict()}, "analysis").ok
            encode(stored_form(answer.root))
        elif isinstance(answer, Rejected):
            assert answer.problems
            assert all("\n" not in problem for problem in answer.problems)
            assert retry_prompt(b"", answer).count(b"\n</answer>") <= 1


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
