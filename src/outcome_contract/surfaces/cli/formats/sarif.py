"""SARIF 2.1.0, for code scanning."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from outcome_contract import __version__
from outcome_contract._json import without_surrogates
from outcome_contract._text.terminal import print_json
from outcome_contract.catalogue import rules
from outcome_contract.models import Problem, Rule
from outcome_contract.surfaces.cli.formats.repository import repository_path
from outcome_contract.surfaces.cli.formats.run import Run
from outcome_contract.surfaces.cli.formats.summary import pointed, unreadable

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
# In a message, braces are placeholders and square brackets make links.
_PLAIN = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]"})


def write(run: Run) -> None:
    verdict, results = run.verdict, run.results
    notes = [
        {
            "level": "error",
            "message": _message(unreadable(result.error)),
            "locations": [{"physicalLocation": _artifact(result.source)}],
        }
        for result in results
        if result.error
    ]
    complete = not notes and not run.lacks_documents
    if verdict.omitted:
        omitted = f"{sum(verdict.omitted.values())} more problems are past --max-problems."
        notes.append({"level": "warning", "message": _message(omitted)})
    driver = {"name": "outcomes", "version": __version__, "rules": [*map(_rule, rules().values())]}
    log = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": complete, "toolExecutionNotifications": notes}],
        "columnKind": "unicodeCodePoints",
        "results": [_result(problem, verdict.options.strict) for problem in verdict.problems],
    }
    print_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": [log]})


def _rule(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.code,
        "shortDescription": _message(rule.reason.partition(". ")[0].removesuffix(".") + "."),
        "fullDescription": _message(rule.reason),
        "help": _message(rule.fix),
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(problem: Problem, strict: bool) -> dict[str, Any]:
    region = {"startLine": problem.line, "startColumn": problem.column}
    return {
        "ruleId": problem.code,
        "level": "error" if strict else problem.severity,
        "message": _message(pointed(problem)),
        "locations": [{"physicalLocation": _artifact(str(problem.source)) | {"region": region}}],
        "properties": {"pointer": without_surrogates(problem.pointer)},
    }


def _message(text: str) -> dict[str, str]:
    return {"text": without_surrogates(text).translate(_PLAIN)}


def _artifact(source: str) -> dict[str, Any]:
    path = Path(repository_path(source))
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    return {"artifactLocation": {"uri": uri}}
