"""The pydantic models, beside the quickest other way to do less."""

import random

from benchmarks.measure import COMPARED, race, scaled, table, versus, within
from outcome_contract import dumps, parse
from outcome_contract import pydantic as checked
from outcome_contract_generated import pydantic_models as unchecked
from tests.support import documents
from tests.support.evidence import record
from tests.support.pydantic_cases import segment


def _record(number):
    evidence = {"taskId": f"t{number}", "origin": "requested", "outputBytes": number, "exitCode": 0}
    return record(evidence, "shell/background_task", id=f"e{number}")


def _model(label, ours, peer, values):
    times = race(*(lambda m=m: [m.model_validate(v) for v in values] for m in (ours, peer)))
    return versus(f"{label}, against pydantic with types alone", *times, 2)


def _growth(label, prepare, work):
    """How much longer `work` takes on a tree of ten times as many Segments."""
    sizes = scaled(500), 10 * scaled(500)
    trees = [prepare(documents.segment(random.Random(2027), size)) for size in sizes]
    small, large = race(*(lambda tree=tree: work(tree) for tree in trees))
    return within(label, large, small, 15)


def main():
    rows = [
        _model(
            "1,000 operation outcomes",
            checked.OperationOutcome,
            unchecked.OperationOutcome,
            [_record(n) for n in range(1000)],
        ),
        _model(
            "A tree of 1,000 Segments",
            checked.Segment,
            unchecked.SegmentNode,
            [segment("S0", *(segment(f"S0.{n}") for n in range(999)))],
        ),
    ]
    table("pydantic", COMPARED, rows, peers=["pydantic"])
    fill = checked.Segment.model_validate
    rows = [
        _growth("pydantic's `model_validate`", dict, fill),
        _growth("pydantic's `model_dump_json`", fill, checked.Segment.model_dump_json),
        _growth("`dumps`", parse, dumps),
    ]
    table("From 500 Segments to 5,000", ["Work", "5,000", "500", "Growth", "At most"], rows)


if __name__ == "__main__":
    main()
