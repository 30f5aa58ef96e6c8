"""GitHub Actions workflow commands, which annotate the files of a pull request."""

import click

from outcome_contract._text import located, printable
from outcome_contract.catalogue import rule
from outcome_contract.surfaces.cli.formats.repository import repository_path
from outcome_contract.surfaces.cli.formats.run import Run
from outcome_contract.surfaces.cli.formats.summary import pointed, summary, unreadable

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def write(run: Run) -> None:
    verdict, results = run.verdict, run.results
    for problem in verdict.problems:
        path = repository_path(str(problem.source))
        # The log shows only the message, and a step shows only its first ten annotations.
        place = f"{path}:{problem.line}:{problem.column}: {problem.code}"
        annotate(
            "error" if verdict.options.strict else problem.severity,
            f"{printable(located(place, pointed(problem)))}\nFix: {rule(problem.code).fix}",
            file=path,
            line=problem.line,
            col=problem.column,
            title=problem.code,
        )
    for result in results:
        if result.error:
            path = repository_path(result.source)
            annotate("error", printable(located(path, unreadable(result.error))), file=path)
    for line in summary(run):
        click.echo(line)


def annotate(level: str, message: str, **properties: object) -> None:
    pairs = ",".join(
        f"{key}={printable(str(value)).translate(_IN_PROPERTY)}"
        for key, value in properties.items()
    )
    click.echo(f"::{level} {pairs}::{message.translate(_IN_MESSAGE)}")
