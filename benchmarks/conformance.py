"""How much the conformance runner adds to the time of the program that it tests.

No other tool runs this suite, so the peer is the tested program alone, doing the same work.
"""

import subprocess

from benchmarks.measure import OUTCOMES, duration, race, scaled, table
from outcome_contract import _json
from outcome_contract.conformance import load_cases, run_validator

ADAPTER = [OUTCOMES, "conformance", "adapter"]


def runner_row(work, cases):
    lines = b"".join(
        _json.encode({"id": case.id, "contract": case.contract, "text": case.text()}) + b"\n"
        for case in cases
    )
    judged, alone = race(
        lambda: run_validator(ADAPTER, cases, level="problems"),
        lambda: subprocess.run(ADAPTER, input=lines, capture_output=True, check=True),
        rounds=3,
    )
    each = duration(max(judged - alone, 0) / len(cases))
    return [work, f"{len(cases):,}", duration(judged), duration(alone), each]


def runner_rows():
    cases = [case for case in load_cases() if case.is_text]
    cases = cases[: scaled(len(cases))]
    small = [case for case in cases if case.size < 2**16]
    yield runner_row("the whole suite", cases)
    yield runner_row("its small cases", small)


def main():
    columns = ["Work", "Cases", "Through the runner", "The adapter alone", "Added to a case"]
    table("Conformance runner", columns, runner_rows())


if __name__ == "__main__":
    main()
