"""GitHub Actions workflow commands, which annotate the files of a pull request."""

import click

from outcome_contract._text import printable
from outcome_contract.catalogue import rule
from outcome_contract.checking import Verdict
from outcome_contract.checking.sources import FileResult
from outcome_contract.surfaces.cli.formats.summary import pointed, summary, unreadable

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def write(verdict: Verdict, results: list[FileResult]) -> None:
    for problem in verdict.problems:
        _annotate(
            "error" if verdict.options.strict else problem.severity,
            f"{printable(pointed(problem))}\nFix: {rule(problem.code).fix}",
            file=problem.source,
            line=problem.line,
            col=problem.column,
            title=problem.code,
        )
    for result in results:
        if result.error:
            _annotate("error", unreadable(result.error), file=result.source)
    for line in summary(verdict, results):
        click.echo(line)


def _annotate(level: str, message: str, **properties: object) -> None:
    pairs = ",".join(
        f"{key}={printable(str(value)).translate(_IN_PROPERTY)}"
        for key, value in properties.items()
    )
    click.echo(f"::{level} {pairs}::{message.translate(_IN_MESSAGE)}")
