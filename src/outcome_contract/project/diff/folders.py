"""Comparing two evidence folders, in which schemas may also have been added or removed."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec import UNSET

from outcome_contract._text import show
from outcome_contract.checking.evidence.folder import schema_files
from outcome_contract.checking.evidence.names import is_spared
from outcome_contract.errors import Refused
from outcome_contract.project.diff.changes import Change, Comparison, Site
from outcome_contract.project.diff.sameness import is_untouched
from outcome_contract.project.diff.schemas import RESULTS, compare_schemas
from outcome_contract.project.diff.versions import Version
from outcome_contract.project.values import NONE, Formulas, Miss, Solver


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
    version, solver = Version(operation, path), Solver(Formulas())
    numbers = solver.formulas.number(version.parts.values())
    for result in RESULTS:
        fits = solver.formulas.all(*(numbers[clause] for clause in version.clauses(result)))
        if (witness := solver.find(fits if required else -fits)) is not NONE:
            break
    else:
        return
    narrows = added != required
    effect = {
        (True, True): "records of this operation are no longer refused",
        (True, False): "its evidence, which could be anything, must now fit it",
        (False, True): "records of this operation are now refused",
        (False, False): "its evidence can now be anything",
    }[added, required]
    message = f"the schema was {'added' if added else 'removed'}, so {effect}"
    if result != RESULTS[0]:
        message += f", as when the result is {show(result)}"
    said = "" if isinstance(witness, Miss) else version.refusal(witness, result)
    decided = not isinstance(witness, Miss) and bool(said) != required
    yield Change(
        schema=operation,
        pointer="",
        kind=("narrows" if narrows else "widens") if decided else "unknown",
        severity="warning" if decided and not narrows else "error",
        message=message if decided else f"no witness was found for this: {message}",
        witness=witness if decided else UNSET,
        refusal=(said or "the operation has no schema, and one is required") if decided else "",
        site=Site(path, b"", ""),
    )
