"""From the schemas and the files that a caller names to bundles that are ready to run."""

import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from outcome_contract import catalogue
from outcome_contract._json import Unreadable, encode
from outcome_contract._json.values import text_of
from outcome_contract.checking.evidence.names import BrokenSchema, is_operation, zi_operations
from outcome_contract.errors import needs_extra

with needs_extra("evidence"):
    from outcome_contract.checking.evidence.fitting import ANY_RESULT, fits_of
    from outcome_contract.checking.evidence.schemas import Bundle, bundle, read

__all__ = [
    "ANY_RESULT",
    "Bundle",
    "Evidence",
    "SchemaSource",
    "fits_of",
    "load_bundle",
    "load_schemas",
]

#: Each CAPABILITY/OPERATION with what `fits_of` takes, which can be hashed and sent to a worker.
Evidence = tuple[tuple[str, bytes], ...]
SchemaSource = Mapping[str, Any] | bool | str | os.PathLike[str]


def load_schemas(schemas: Mapping[str, SchemaSource], zi: bool) -> Evidence:
    """Read and check a team's schemas, which win over Zi's. Raises `BrokenSchema`."""
    loaded = dict(_zi_schemas()) if zi else {}
    for key, source in schemas.items():
        if not is_operation(key):
            fix = "write CAPABILITY/OPERATION in lowercase, as in shell/background_task"
            raise BrokenSchema(f"for {key!r}", "that is not the name of an operation", fix)
        loaded[key] = _load(key, source)[1]
    return tuple(sorted(loaded.items()))


def load_bundle(key: str, source: SchemaSource) -> Bundle:
    """One operation's schema, known to work. It is shared, so copy what you change."""
    return _load(key, source)[0]


def _load(key: str, source: SchemaSource) -> tuple[Bundle, bytes]:
    if isinstance(source, str | os.PathLike):
        path = Path(source)
        loaded = _prepared(key, text := read(path), path, Path.cwd())
        if any(read(file) != content for file, content in loaded[0].files.items()):
            _prepared.cache_clear()
            return _prepared(key, text, path, Path.cwd())
        return loaded
    try:
        text = text_of(dict(source) if isinstance(source, Mapping) else source)
    except Unreadable as error:
        raise BrokenSchema(f"for {key}", f"it is not JSON ({error})") from None
    return _prepared(key, text, None, None)


@lru_cache(1024)  # a service passes the same schemas with every document
def _prepared(key: str, text: bytes, path: Path | None, cwd: Path | None) -> tuple[Bundle, bytes]:
    """`cwd` is only a cache key."""
    whole = bundle(key, text, path)
    data = encode(whole.runnable)
    try:
        fits_of(data)
    except ValueError as error:  # what no metaschema rules out
        cause = str(getattr(error, "message", error))[:200]
        deep = cause.startswith("Recursion limit")
        problem = "it is nested too deeply" if deep else f"it cannot be compiled ({cause})"
        raise BrokenSchema(path or f"for {key}", problem) from None
    return whole, data


@cache
def _zi_schemas() -> Evidence:
    return tuple((key, _load(key, catalogue.schema(n))[1]) for key, n in zi_operations().items())
