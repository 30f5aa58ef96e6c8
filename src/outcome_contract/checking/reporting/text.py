"""Problems for a person: the place, the source line with a caret, and the fix."""

from collections.abc import Iterator

from click import style

from outcome_contract._text import display_width, printable
from outcome_contract.catalogue import rule
from outcome_contract.checking.reporting.excerpts import Excerpt
from outcome_contract.checking.reporting.listing import Listing, group_of
from outcome_contract.models import Problem

_COLOURS = {"error": "red", "warning": "yellow"}
_LONGEST_POINTER = 400


def describe(listing: Listing) -> Iterator[str]:
    """Coloured lines, with an empty one after each problem.

    If repeats are limited, the last problem of each kind says how many more there are.
    """
    kinds = [group_of(problem.code, problem.pointer) for problem in listing.problems]
    lasts = {kind: index for index, kind in enumerate(kinds)} if listing.options.max_repeats else {}
    for index, (kind, problem) in enumerate(zip(kinds, listing.problems, strict=True)):
        yield from _problem(problem, listing.excerpts[index] if listing.excerpts else None)
        if lasts.get(kind) == index and (more := listing.omitted.get(kind)):
            code, pattern = kind
            at = f" at {printable(pattern[:_LONGEST_POINTER])}" if pattern else ""
            yield style(f"  and {more:,} more of {code}{at}", bold=True)
        yield ""


def _problem(problem: Problem, excerpt: Excerpt | None) -> Iterator[str]:
    colour = _COLOURS[problem.severity]
    source = printable(str(problem.source))
    if source.lstrip().startswith("::"):  # which a CI runner would take for a command
        source = f"./{source}"
    place = style(f"{source}:{problem.line}:{problem.column}:", bold=True)
    label = style(f"{problem.severity} {problem.code}:", fg=colour, bold=True)
    yield f"{place} {label} {printable(problem.message)}"
    if excerpt:
        before, marked, after = (printable(part.replace("\t", " ")) for part in excerpt)
        before, gutter = before.lstrip(" "), f"  {problem.line} | "
        carets = style("^" * max(1, display_width(marked)), fg=colour, bold=True)
        yield style(gutter, dim=True) + printable(before + marked + after)
        margin = style("| ".rjust(len(gutter)), dim=True)
        yield margin + " " * display_width(before) + carets
    if problem.pointer:
        yield f"  at:  {printable(problem.pointer[:_LONGEST_POINTER])}"
    yield f"  fix: {rule(problem.code).fix}"
