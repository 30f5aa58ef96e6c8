"""`outcomes flamegraph`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from outcome_contract import _json, validate_json
from outcome_contract._text import plural, printable
from outcome_contract.errors import Failed, Refused, needs_extra
from outcome_contract.surfaces.cli.output import print_text, read_input
from outcome_contract.surfaces.web.flamegraph import Tree, children, is_failure, lay_out
from outcome_contract.surfaces.web.reading import Reading


@click.command("flamegraph")
@click.argument("file", metavar="FILE|-", type=click.Path(readable=False))
@click.option(
    "-o",
    "--output",
    metavar="OUT.html",
    type=click.Path(readable=False),
    help="Write one self-contained page there, or to stdout for -.",
)
def command(file: str, output: str | None) -> None:
    """Draw a Segment tree, in the terminal or as a page.

    FILE holds a tree, an analysis, or what `analysis get --json` or `analysis show --json` prints.
    """
    reading = _read(file)
    root = reading.root
    if output is None:
        click.echo("\n".join([*_lines(root), "", _summary(root)]))
        if reading.notes:
            print_text(f"Notes: {reading.notes}")
        for warning, reason in reading.warnings():
            print_text(f"{warning} {reason}")
        return
    with needs_extra("analyses"):
        from outcome_contract.surfaces.web.rendering import render

    _write(render("file.html", reading=reading), output, file)
    if output != "-":
        print_text(f"Wrote {output}: {_summary(root)}")


def _read(file: str) -> Reading:
    """The valid tree in the file, and what the file says of it."""
    data = read_input(file)
    try:
        value = _json.load(data)
    except _json.Unreadable:
        value = None  # The check explains it, with a line and a column.
    name = "stdin" if file == "-" else file
    match value:
        case {"session": {"id": int(session)}, "analysis": None}:
            problem = f"it shows session {session}, which has no analysis to draw"
            fix = f"run `outcomes analysis analyze {session} --wait` first"
            raise Refused("invalid-segment-tree", name, problem, fix)
    pointer, analysis = _find_tree(value)
    validation = validate_json(data, "segment", at=pointer)
    if not validation.ok:
        raise Refused(
            "invalid-segment-tree",
            name,
            "it does not hold a valid Segment tree",
            "correct what is listed, and try again",
            problems=validation.problems,
        )
    return Reading.of(analysis, value)


def _find_tree(value: Any, pointer: str = "") -> tuple[str, Any]:
    """Where the tree is, and the analysis that has it as its `root`."""
    match value:
        case {"root": dict()}:
            return f"{pointer}/root", value
        case {"outcome_analysis": {"root": dict()} as analysis}:
            return _find_tree(analysis, "/outcome_analysis")
        case {"analysis": {"root": dict()} as analysis}:
            return _find_tree(analysis, "/analysis")
    return pointer, {"root": value}


def _lines(segment: Tree, branch: str = "", below: str = "") -> Iterator[str]:
    failed = is_failure(segment)
    correction = " (correction)" if segment["trigger"]["kind"] == "Correction" else ""
    yield " ".join(
        [
            click.style(branch, dim=True)
            + click.style("✕ Failure" if failed else "✓", fg="red" if failed else "green"),
            click.style(segment["id"], dim=True),
            printable(segment["goal"]["text"]) + correction,
            click.style(f"— {printable(segment['outcome']['explanation'])}", dim=not failed),
        ]
    )
    inner = children(segment)
    for child in inner:
        fork, stem = ("└─ ", "   ") if child is inner[-1] else ("├─ ", "│  ")
        yield from _lines(child, below + fork, below + stem)


def _summary(root: Tree) -> str:
    cells = lay_out(root)
    failed, depth = sum(cell.failed for cell in cells), max(cell.depth for cell in cells) + 1
    size = plural(len(cells), "Segment")
    return f"{root['outcome']['kind']}, {size}, {failed:,} failed, depth {depth}"


def _write(page: bytes, output: str, source: str) -> None:
    try:
        if "-" not in (source, output) and Path(output).exists() and Path(output).samefile(source):
            raise Refused("bad-value", output, "it is the tree's own file", "name another with -o")
        with click.open_file(output, "wb") as stream:
            stream.write(page)
    except BrokenPipeError:
        raise
    except OSError as error:
        problem = f"it cannot be written ({error.strerror})"
        raise Failed("unwritable", output, problem, "name a file in a writable folder") from error
