"""A folder of evidence schemas, which holds CAPABILITY/OPERATION.schema.json."""

from collections.abc import Iterator
from pathlib import Path

from outcome_contract.checking.evidence.names import BrokenSchema, is_operation

SUFFIX = ".schema.json"


def schema_files(folder: Path) -> dict[str, Path]:
    """Each operation's file, by CAPABILITY/OPERATION, in order. Raises `BrokenSchema`.

    A file that looks meant for an operation and is misnamed would check nothing, so it is refused
    unless a schema refers to it.
    """
    try:
        found = {path: path.relative_to(folder).as_posix() for path in _json_files(folder)}
    except OSError as error:
        problem = f"it cannot be read ({error.strerror})"
        fix = "create the folder, or correct its path"
        raise BrokenSchema(f"folder {error.filename}", problem, fix) from None
    files = {
        name.removesuffix(SUFFIX): path
        for path, name in found.items()
        if name.endswith(SUFFIX) and is_operation(name.removesuffix(SUFFIX))
    }
    others = found.keys() - files.values()
    if strays := sorted(path for path in others if _looks_meant(found[path], files)):
        _refuse_unused(strays, files)
    return files


def _json_files(folder: Path, depth: int = 3) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "_")) or path.name == "node_modules":
            continue
        if not path.is_dir():
            yield from [path] if path.name.lower().endswith(".json") else []
        elif depth > 1:
            yield from _json_files(path, depth - 1)


def _looks_meant(name: str, files: dict[str, Path]) -> bool:
    """Whether a file that is no operation's schema was probably meant to be one."""
    if name.lower().endswith(SUFFIX):
        return "/" in name or not files  # beside the capabilities' folders, it is a shared part
    return is_operation(stem := name.removesuffix(".json")) and stem not in files


def _refuse_unused(strays: list[Path], files: dict[str, Path]) -> None:
    from outcome_contract.checking.evidence.loading import load_bundle

    used = {part.resolve() for item in files.items() for part in load_bundle(*item).files}
    for path in strays:
        if path.resolve() not in used:
            problem = "its name is not that of an operation, and no schema refers to it"
            fix = (
                f"name it CAPABILITY/OPERATION{SUFFIX} in lowercase, "
                "or start its name with _ if it is for no operation"
            )
            raise BrokenSchema(path, problem, fix)
