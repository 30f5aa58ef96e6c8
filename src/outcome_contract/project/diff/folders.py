"""Comparing two evidence folders, in which schemas may also have been added or removed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from outcome_contract._text import show
from outcome_contract.checking.evidence.folder import schema_files
from outcome_contract.checking.evidence.names import RESULTS, is_spared
from outcome_contract.errors import Refused
from outcome_contract.project.diff.changes import Change, Comparison, Site, undecided
from outcome_contract.project.diff.sameness import is_untouched
from outcome_contract.project.diff.schemas import compare_schemas
from outcome_contract.project.diff.versions import Version, confirmed
from outcome_contract.project.values import NONE, Formulas, Miss, Solver, number_clauses

#: By whether the schema was added, and whether the version that lacks it requires one.
_ONE_SIDED = {
    (True, True): "the schema was added, so records of this operation are no longer refused",
    (
        True,
        False,
    ): "the schema was added, so its evidence, which could be anything, must now fit it",
    (False, True): "the schema was removed, so records of this operation are now refused",
    (False, False): "the schema was removed, so its evidence can now be anything",
}
_NO_SCHEMA = "the operation has no schema, and one is required"


class Folder(NamedTuple):
    files: Mapping[str, Path]
    #: Whether a record is refused if its operation has no schema.
    require: bool

    def refuses_unlisted(self, operation: str) -> bool:
        return self.require and not is_spared(operation)


def compare_paths(old: Path, new: Path, require: bool) -> Comparison:
    """Two schema files, or two folders. Raises `Refused` if they cannot be compared."""
    for path in (old, new):
        if not path.exists():
            problem = "there is no such file or folder"
            raise Refused("unreadable", str(path), problem, "name two schemas or two folders")
    if old.is_dir() != new.is_dir():
        problem = "one is a folder and the other is not"
        raise Refused("bad-value", f"{old} and {new}", problem, "name two schemas or two folders")
    if old.is_dir():
        return compare_folders(*(Folder(schema_files(path), require) for path in (old, new)))
    return Comparison(1, compare_schemas(str(new), old, new))


def compare_folders(old: Folder, new: Folder) -> Comparison:
    operations = sorted({*old.files, *new.files})
    if not operations:
        problem = "there is no schema to compare, and comparing nothing is never a pass"
        fix = "put each schema at CAPABILITY/OPERATION.schema.json in the folder"
        raise Refused("no-schemas", "the evidence folder", problem, fix)
    changes = [change for operation in operations for change in _changes(operation, old, new)]
    return Comparison(len(operations), changes)


def _changes(operation: str, old: Folder, new: Folder) -> Iterator[Change]:
    before, after = old.files.get(operation), new.files.get(operation)
    if before and after:
        if not is_untouched(operation, before, after):
            yield from compare_schemas(operation, before, after)
    elif path := before or after:
        lacking = new if before else old
        yield from _one_sided(operation, path, not before, lacking.refuses_unlisted(operation))


def _one_sided(operation: str, path: Path, added: bool, required: bool) -> Iterator[Change]:
    """Without its schema, an operation's records all fail if `required`, or else all pass."""
    version, formulas = Version(operation, path), Formulas()
    numbers = number_clauses(formulas, version.parts.values())
    solver = Solver(formulas)
    for result in RESULTS:
        fits = formulas.all(*(numbers[clause] for clause in version.clauses(result)))
        if (witness := solver.find(fits if required else -fits)) is not NONE:
            break
    else:
        return
    message = _ONE_SIDED[added, required]
    if result != RESULTS[0]:
        message += f", as when the result is {show(result)}"
    narrows = added != required
    change = Change(
        schema=operation,
        pointer="",
        kind="narrows" if narrows else "widens",
        severity="error" if narrows else "warning",
        message=message,
        site=Site(path, b"", ""),
    )
    accepting, refusing = (version, None) if required else (None, version)
    if isinstance(witness := confirmed(witness, result, accepting, refusing), Miss):
        yield undecided(change, witness)
    else:
        explain = partial(refusing.explain, witness, result) if refusing else lambda: _NO_SCHEMA
        yield replace(change, witness=witness, explain=explain)
