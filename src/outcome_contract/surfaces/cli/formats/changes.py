"""The changes between schemas, for a person and as GitHub's annotations."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import click
from msgspec import UNSET
from msgspec.json import format as spaced

from outcome_contract._json import encode
from outcome_contract._text import plural, printable
from outcome_contract.project.diff import Change, Comparison, Site
from outcome_contract.surfaces.cli.formats.github import annotate
from outcome_contract.surfaces.cli.formats.repository import repository_path
from outcome_contract.surfaces.cli.formats.sites import Located, locate

_COLOURS = {"error": "red", "warning": "yellow"}
#: Of each schema's changes. To explain a refusal, the engine words every fault of the witness.
_MOST_EXPLAINED = 20
_LONGEST_WITNESS = 400
_MEANINGS = {
    "narrows": "stored records and old producers break. Upgrade producers first, or undo it.",
    "widens": "readers that have the old schema refuse the new records. Upgrade them first.",
    "unknown": "it was not shown to be harmless. Each message says why, and what to do.",
}


class _Shown(NamedTuple):
    change: Change
    file: str
    at: Located
    #: The keyword's text in the old version and in the new, where they have it.
    old: str
    new: str


def write_text(comparison: Comparison, strict: bool, old: str) -> None:
    lines = []
    for shown, notes in _in_order(comparison):
        lines += [*_describe(shown, notes), ""]
    lines += _summary(comparison, strict, old)
    click.echo("\n".join(lines), color=False if os.environ.get("NO_COLOR") else None)


def write_github(comparison: Comparison, strict: bool, old: str) -> None:
    for (change, path, (line, column, _), _, _), notes in _in_order(comparison):
        file = repository_path(path)
        # The log shows only the message, so it has the place too.
        said = printable(f"{file}:{line}:{column}: {change.kind}: {change.message}")
        lines = (f"{label} {text}" for label, text in notes.items())
        annotate(
            "error" if strict else change.severity,
            "\n".join([said, *lines, f"{change.kind}: {_MEANINGS[change.kind]}"]),
            file=file,
            line=line,
            col=column,
            title=f"{change.schema} {'may break' if change.kind == 'unknown' else change.kind}",
        )
    click.echo([*_summary(comparison, strict, old)][-1])


def _in_order(comparison: Comparison) -> Iterator[tuple[_Shown, dict[str, str]]]:
    """Each change by schema, file and line, with the notes that go under it."""
    changes = comparison.changes
    located = locate(site for c in changes for site in (c.site, c.old, c.new) if site)

    def source(site: Site | None) -> str:
        return located[site].source if site else ""

    shown = [_Shown(c, _file(c), located[c.site], source(c.old), source(c.new)) for c in changes]
    shown.sort(key=lambda each: (each.change.schema, each.file, each.at))
    for _, of_schema in groupby(shown, key=lambda each: each.change.schema):
        for index, each in enumerate(of_schema):
            yield each, _notes(each.change, explained=index < _MOST_EXPLAINED)


def _describe(shown: _Shown, notes: dict[str, str]) -> Iterator[str]:
    change, file = shown.change, printable(shown.file)
    if file.lstrip().startswith("::"):  # which a CI runner would take for a command
        file = f"./{file}"
    place = click.style(f"{file}:{shown.at.line}:{shown.at.column}:", bold=True)
    label = click.style(
        f"{change.severity} {change.kind}:", fg=_COLOURS[change.severity], bold=True
    )
    yield f"{place} {label} {printable(change.message)}"
    for sign, source, colour in (("-", shown.old, "red"), ("+", shown.new, "green")):
        if source:
            yield click.style(f"  {sign} {printable(source)}", fg=colour)
    for name, text in notes.items():
        yield f"  {click.style(name.ljust(12), dim=True)} {text}"


def _notes(change: Change, explained: bool) -> dict[str, str]:
    if change.witness is UNSET:
        return {}
    text = spaced(encode(change.witness), indent=0).decode()
    if len(text) > _LONGEST_WITNESS:
        text = f"{text[:_LONGEST_WITNESS]}… ({len(text):,} characters; --json gives it whole)"
    notes = {"witness:": printable(text)}
    if explained:
        label = "now refused:" if change.kind == "narrows" else "was refused:"
        notes[label] = printable(change.explain())
    return notes


def _summary(comparison: Comparison, strict: bool, old: str) -> Iterator[str]:
    changes = comparison.changes
    kinds = {change.kind for change in changes}
    yield from (f"{kind}: {meaning}" for kind, meaning in _MEANINGS.items() if kind in kinds)
    compared = f"Compared {plural(comparison.schemas, 'schema')} with {printable(old)}"
    if not changes:
        yield f"{compared}: no changes."
        return
    counts = Counter(change.severity for change in changes)
    found = ", ".join(plural(count, severity) for severity, count in sorted(counts.items()))
    changed = len({change.schema for change in changes})
    hint = " Only --strict fails on a warning." if comparison.ok(strict) else ""
    yield f"{compared}: {changed:,} changed ({found}).{hint}"


def _file(change: Change) -> str:
    path = change.site.path or Path(change.schema)
    return os.path.normpath(path) if path.is_absolute() else os.path.relpath(path)
