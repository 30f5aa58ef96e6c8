"""How much the conformance runners add to the time of the program that they test.

No other tool runs this suite, so the peer is the tested program alone, doing the same work.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from benchmarks.measure import OUTCOMES, duration, race, run, scaled, table
from outcome_contract import _json
from outcome_contract.conformance import load_cases, run_validator

ADAPTER = [OUTCOMES, "conformance", "adapter"]
EXAMPLES = Path(__file__).parents[1] / "examples" / "conformance"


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
    yield runner_row("ten times those", small * 10)


def producer_file(folder, count):
    """The conforming example with `count` dry runs, on HTTP and MCP: a CLI is all start-up."""
    text = (EXAMPLES / "conforming.json").read_text().replace("${HERE}", EXAMPLES.as_posix())
    plan = json.loads(text)
    del plan["cli"], plan["reset"]
    dry_run = next(case for case in plan["cases"] if case["state"] == "planned")
    plan["cases"] = [dry_run | {"id": str(number)} for number in range(count)]
    (folder / "cases.json").write_text(json.dumps(plan))
    return folder / "cases.json"


def command_rows(folder):
    def row(work, *arguments):
        seconds, megabytes = run(OUTCOMES, "conformance", *arguments)
        return [work, duration(seconds), f"{megabytes:.0f} MB"]

    yield row("`run --level problems`, our adapter", "run", "--level", "problems", "--", *ADAPTER)
    yield row("`export`", "export", folder / "suite")
    shutil.rmtree(folder / "suite")
    yield row("`check`, the conforming example", "check", EXAMPLES / "conforming.json")
    for count in (scaled(100), scaled(1000)):
        yield row(
            f"`check`, {count:,} cases on HTTP and MCP", "check", producer_file(folder, count)
        )


def main():
    columns = ["Work", "Cases", "Through the runner", "The adapter alone", "Added to a case"]
    table("Conformance runner", columns, runner_rows())
    with tempfile.TemporaryDirectory() as folder:
        table("Conformance commands", ["Work", "Time", "Memory"], command_rows(Path(folder)))


if __name__ == "__main__":
    main()
