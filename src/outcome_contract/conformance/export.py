"""Writing the suite out as plain files, for authors who would rather run it themselves."""

import json
import shutil
from pathlib import Path
from typing import Any

from outcome_contract import catalogue
from outcome_contract.actions import outcome
from outcome_contract.conformance.fixtures import Case, load_cases, suite_folder, suite_version
from outcome_contract.errors import Failed, Refused
from outcome_contract.installation import data_root
from outcome_contract.models import ActionOutcome, Postcondition, Target


def export_suite(folder: Path) -> ActionOutcome:
    """Fill a new or empty folder with each case's exact bytes, a manifest and the schemas."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Refused(
                "not-empty",
                str(folder),
                "it already exists and is not an empty folder",
                "name a new or empty folder, so that nothing is overwritten",
                status=409,
            )
        cases = _write_suite(folder)
        holds = all((folder / file).stat().st_size == size for file, size in cases.items())
    except OSError as error:
        raise Failed(
            "cannot-write",
            str(error.filename or folder),
            f"it cannot be written ({error.strerror})",
            "name a folder that you can write to, on a disk with 300 MB free",
        ) from error
    return outcome(
        action="conformance.export",
        state="done",
        summary=f"Wrote suite {suite_version()}, {len(cases)} cases and the schemas, to {folder}.",
        target=Target(kind="folder", id=str(folder.absolute())),
        postcondition=Postcondition(checked=True, holds=holds, how="each case's file has its size"),
        extra={"suite": suite_version(), "cases": len(cases)},
    )


def _write_suite(folder: Path) -> dict[str, int]:
    """Returns the size that each case's file should have."""
    cases = load_cases()
    entries = [_write_case(folder, case) for case in cases]
    for name in catalogue.schema_names():
        _write_json(folder / "schemas" / f"{name}.schema.json", catalogue.schema(name))
    for name in ("contracts.json", "rules.json"):
        shutil.copyfile(data_root() / "schemas" / name, folder / "schemas" / name)
    shutil.copytree(suite_folder(), folder / "source", copy_function=shutil.copyfile)
    # Last, so that a folder with a manifest is complete.
    _write_json(folder / "manifest.json", {"version": suite_version(), "cases": entries})
    return {entry["file"]: case.size for entry, case in zip(entries, cases, strict=True)}


def _write_case(folder: Path, case: Case) -> dict[str, Any]:
    file = f"{'valid' if case.ok else 'invalid'}/{case.id}.json"
    if case.id.startswith("journal/"):
        file += "l"
    _write(folder / file, case.data())
    return case.summary() | {"file": file}


def _write_json(path: Path, value: Any) -> None:
    _write(path, json.dumps(value, indent=2).encode() + b"\n")


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
