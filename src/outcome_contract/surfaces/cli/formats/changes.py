"""The changes between schemas, for a person and as GitHub's annotations."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import click
from msgspec import UNSET
from msgspec.json import format as spaced

from outcome_contract._json import encode
from outcome_contract._json.locating import by_pointer, spans
from outcome_contract._json.pointers import lineage
from outcome_contract._text import plural, printable
from outcome_contract.project.diff import Change, Comparison, Site
from outcome_contract.surfaces.cli.formats.github import annotate
from outcome_contract.surfaces.cli.formats.repository import repository_path

_COLOURS = {"error": "red", "warning": "yellow"}
_WIDEST = 110
_LONGEST_WITNESS = 400
_MEANINGS = {
    "narrows": "stored records and old producers break. Upgrade producers first, or undo it.",
    "widens": "readers that have the old schema refuse the new records. Upgrade them first.",
    "unknown": "it was not shown to be harmless. Judge it yourself, or say it more simply.",
}


class _Located(NamedTuple):
    line: int = 1
    column: int = 1
    source: str = ""


def write_text(comparison: Comparison, strict: bool, old: str) -> None:
    lines = []
    for change in _in_order(comparison):
        lines += [*_describe(change), ""]
    lines += _summary(comparison, strict, old)
    click.echo("\n".join(lines), color=False if os.environ.get("NO_COLOR") else None)


def write_github(comparison: Comparison, strict: bool, old: str) -> None:
    for change in _in_order(comparison):
        line, column, _ = _locate(change.site)
        file = repository_path(_file(change))
        # The log shows only the message, so it has the place too.
        said = printable(f"{file}:{line}:{column}: {change.kind}: {change.message}")
        notes = (f"{label} {text}" for label, text in _notes(change))
        annotate(
            "error" if strict else change.severity,
            "\n".join([said, *notes, f"{change.kind}: {_MEANINGS[change.kind]}"]),
            file=file,
            line=line,
            col=column,
            title=f"{change.schema} {'may break' if change.kind == 'unknown' else change.kind}",
        )
    click.echo([*_summary(comparison, strict, old)][-1])


def _in_order(comparison: Comparison) -> list[Change]:
    return sorted(comparison.changes, key=lambda c: (c.schema, _file(c), _locate(c.site).line))


def _describe(change: Change) -> Iterator[str]:
    line, column, _ = _locate(change.site)
    file = printable(_file(change))
    if file.lstrip().startswith("::"):  # which a CI runner would take for a command
        file = f"./{file}"
    place = click.style(f"{file}:{line}:{column}:", bold=True)
    label = click.style(
        f"{change.severity} {change.kind}:", fg=_COLOURS[change.severity], bold=True
    )
    yield f"{place} {label} {printable(change.message)}"
    for sign, site, colour in (("-", change.old, "red"), ("+", change.new, "green")):
        if site and (source := _locate(site).source):
            yield click.style(f"  {sign} {printable(source)}", fg=colour)
    for name, text in _notes(change):
        yield f"  {click.style(name.ljust(12), dim=True)} {text}"


def _notes(change: Change) -> Iterator[tuple[str, str]]:
    if change.witness is not UNSET:
        text = spaced(encode(change.witness), indent=0).decode()
        if len(text) > _LONGEST_WITNESS:
            text = f"{text[:_LONGEST_WITNESS]}… ({len(text):,} characters; --json gives it whole)"
        yield "witness:", printable(text)
        yield (
            "now refused:" if change.kind == "narrows" else "was refused:",
            printable(change.refusal),
        )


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


@lru_cache(4096)
def _locate(site: Site) -> _Located:
    """Where a keyword is, and its text: the whole line, or if that is long, the keyword alone."""
    text = site.text.decode("utf-8-sig")
    found = by_pointer(spans(text, [site.pointer.rpartition("/")[0]])) if text else {}
    span = next((found[pointer] for pointer in lineage(site.pointer) if pointer in found), None)
    if span is None:
        return _Located()
    start = text.rfind("\n", 0, span.key) + 1
    source = text[start:].partition("\n")[0].strip()
    if len(source) > _WIDEST or "\n" in text[span.key : span.end]:
        source = " ".join(line.strip() for line in text[span.key : span.end].split("\n"))
    source = source if len(source) <= _WIDEST else f"{source[:_WIDEST]}…"
    return _Located(text.count("\n", 0, start) + 1, span.key - start + 1, source.removesuffix(","))
