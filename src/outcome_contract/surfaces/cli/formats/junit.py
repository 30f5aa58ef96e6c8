"""JUnit XML, with a test case for each file."""

from collections import defaultdict
from functools import partial

import click

from outcome_contract._text import plural, printable
from outcome_contract._text.junit import JUnitCase, junit_xml
from outcome_contract.catalogue import rule
from outcome_contract.checking.sources import FileResult
from outcome_contract.models import Problem
from outcome_contract.surfaces.cli.formats.run import Run
from outcome_contract.surfaces.cli.formats.summary import pointed, unreadable

_SUITE = "outcomes validate"
_EMPTY = "It holds no document to check."


def write(run: Run) -> None:
    verdict, results = run.verdict, run.results
    listed = defaultdict(list)
    for problem in verdict.problems:
        listed[problem.source].append(_line(problem))
    cases = [_case(result, "\n".join(listed[result.source])) for result in results]
    if run.lacks_documents and not any(result.error or result.failed for result in results):
        cases.append(JUnitCase(_SUITE, "the input", "error", _EMPTY))
    click.echo(junit_xml(_SUITE, cases))


def _case(result: FileResult, problems: str) -> JUnitCase:
    case = partial(JUnitCase, _SUITE, result.source)
    if result.error:
        return case("error", unreadable(result.error))
    if result.failed:
        message = f"{result.invalid:,} of {plural(result.documents, 'document')} invalid"
        return case("failure", message, problems or "Its problems are past --max-problems.")
    return case(details=problems) if result.documents else case("skipped", _EMPTY)


def _line(problem: Problem) -> str:
    return printable(
        f"line {problem.line}, column {problem.column}: {problem.severity} {problem.code}: "
        f"{pointed(problem)}. Fix: {rule(problem.code).fix}"
    )
