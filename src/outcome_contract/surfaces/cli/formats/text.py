"""Problems for a person: the place, the source line with a caret, and the fix."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from outcome_contract._text import display_width, printable
from outcome_contract.checking import Verdict
from outcome_contract.checking.sources import FileResult
from outcome_contract.models import Problem
from outcome_contract.surfaces.cli.formats.summary import summary

if TYPE_CHECKING:
    from outcome_contract.checking.reporting.excerpts import Excerpt

_COLOURS = {"error": "red", "warning": "yellow"}
_LONGEST_POINTER = 400


def write(verdict: Verdict, results: list[FileResult]) -> None:
    lines = []
    for problem, excerpt in zip(verdict.problems, verdict.excerpts, strict=True):
        lines += [*_describe(problem, excerpt), ""]
    lines += summary(verdict, results)
    if lines:  # click drops the colours unless it writes to a terminal
        click.echo("\n".join(lines), color=False if os.environ.get("NO_COLOR") else None)


def _describe(problem: Problem, excerpt: "Excerpt | None") -> Iterator[str]:
    from outcome_contract.catalogue import rule

    colour = _COLOURS[problem.severity]
    source = printable(str(problem.source))
    if source.lstrip().startswith("::"):  # which a CI runner would take for a command
        source = f"./{source}"
    place = click.style(f"{source}:{problem.line}:{problem.column}:", bold=True)
    label = click.style(f"{problem.severity} {problem.code}:", fg=colour, bold=True)
    yield f"{place} {label} {printable(problem.message)}"
    if excerpt:
        before, marked, after = (printable(part.replace("\t", " ")) for part in excerpt)
        before, gutter = before.lstrip(" "), f"  {problem.line} | "
        carets = click.style("^" * max(1, display_width(marked)), fg=colour, bold=True)
        yield click.style(gutter, dim=True) + printable(before + marked + after)
        margin = click.style("| ".rjust(len(gutter)), dim=True)
        yield margin + " " * display_width(before) + carets
    if problem.pointer:
        yield f"  at:  {printable(problem.pointer[:_LONGEST_POINTER])}"
    yield f"  fix: {rule(problem.code).fix}"
