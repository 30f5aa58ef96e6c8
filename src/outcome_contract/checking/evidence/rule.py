"""Holding an operation's evidence to its producer's own JSON Schema.

As with the contracts there are two paths: jsonschema-rs may only accept, and jsonschema decides
and explains whatever is left. Neither is ever given a way to fetch a schema.
"""

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any, NoReturn, get_args

from outcome_contract import catalogue
from outcome_contract._json import Unreadable, encode, load
from outcome_contract._json.values import text_of
from outcome_contract.checking.document_types import DOCUMENT_TYPES, DocumentType
from outcome_contract.errors import needs_extra
from outcome_contract.findings import Finding
from outcome_contract.models import OperationOutcome, Result
from outcome_contract_generated import codes

with needs_extra("evidence"):
    import jsonschema_rs
    from jsonschema.validators import validator_for
    from referencing import Registry, Resource

    from outcome_contract.checking.evidence.faults import faults
    from outcome_contract.checking.evidence.schemas import BrokenSchema, bundle, read

#: Each CAPABILITY/OPERATION with its bundle as JSON, which can be hashed and sent to a worker.
Evidence = tuple[tuple[str, bytes], ...]
SchemaSource = Mapping[str, Any] | bool | str | os.PathLike[str]

_ZI_PREFIX = "zi-"
#: jsonschema-rs does not know draft 3, and enforces these keywords where jsonschema does not.
_READ_OTHERWISE = re.compile(rb'/draft-03/|"(dependencies|contentEncoding|contentMediaType)":')


def load_schemas(schemas: Mapping[str, SchemaSource], zi: bool) -> Evidence:
    """Read and check a team's schemas, which win over Zi's. Raises `BrokenSchema`."""
    loaded = dict(_zi_schemas()) if zi else {}
    for key, source in schemas.items():
        if not (isinstance(key, str) and _key_pattern().fullmatch(key)):
            fix = "write CAPABILITY/OPERATION in lowercase, as in shell/background_task"
            raise BrokenSchema(f"for {key!r}", "that is not the name of an operation", fix)
        loaded[key] = _load(key, source)
    return tuple(sorted(loaded.items()))


def with_evidence_rule(evidence: Evidence) -> DocumentType[OperationOutcome]:
    """The document type of an operation outcome, with a rule that its evidence fits its schema."""
    plain = DOCUMENT_TYPES["operation-outcome"]
    schemas = {tuple(key.split("/")): _parts(data) for key, data in evidence}

    def rules(outcome: OperationOutcome) -> list[Finding]:
        found = plain.rules(outcome)
        parts = schemas.get((outcome.capability, outcome.operation))
        if parts is None or (found and any(each.pointer == "/evidence" for each in found)):
            return found  # it has no schema, or is past a bound
        for part in parts.get(outcome.result, parts[None]):
            if not part.accepts(outcome.evidence):
                faulted = {finding.pointer for finding in found}
                more = part.findings(outcome.evidence)
                found = [*found, *(finding for finding in more if finding.pointer not in faulted)]
        return found

    return DocumentType(plain.name, plain.model, plain.strings, rules)


class _Part:
    """A whole schema, or the definition that it keeps for one result."""

    def __init__(
        self, schemas: dict[str, Any], keys: list[str], pointer: str, result: str | None
    ) -> None:
        address, root = next(iter(schemas.items()))
        reference = {"$ref": f"{address}#{pointer}"}
        resources = ((uri, Resource.from_contents(schema)) for uri, schema in schemas.items())
        registry = Registry[Any]().with_resources(resources)
        self._validator = validator_for(root)(reference, registry=registry)
        self._quick = _quick_check(schemas, reference)
        self._keys = frozenset(keys)
        self._preface = f'when the result is "{result}": ' if result else ""
        self._rests_on = ("/capability", "/operation", *(["/result"] if result else []))

    def accepts(self, evidence: Any) -> bool:
        try:
            return self._quick(evidence)
        except ValueError:  # a lone surrogate
            return False

    def findings(self, evidence: Any) -> Iterator[Finding]:
        value = load(encode(evidence))  # so that 1.0 is an integer in every draft
        for pointer, fault in dict.fromkeys(faults(self._validator.iter_errors(value), self._keys)):
            message = self._preface + fault
            yield Finding(codes.OPERATION_EVIDENCE_SCHEMA, pointer, message, self._rests_on)


def _parts(data: bytes) -> dict[str | None, list[_Part]]:
    """What evidence must fit, by result; None stands for those without a definition."""
    schemas, keys = json.loads(data)
    root = next(iter(schemas.values()))
    whole = _Part(schemas, keys, "", None)
    parts: dict[str | None, list[_Part]] = {None: [whole]}
    for result, section in product(get_args(Result), ("definitions", "$defs")):
        if (name := f"when{result.title()}") in root.get(section, ()):
            parts[result] = [whole, _Part(schemas, keys, f"/{section}/{name}", result)]
    return parts


def _quick_check(schemas: dict[str, Any], reference: dict[str, str]) -> Callable[[Any], bool]:
    """It accepts nothing unless jsonschema-rs can take the schema and reads it the same way."""
    if not _READ_OTHERWISE.search(encode(schemas)):
        with suppress(ValueError, jsonschema_rs.ReferencingError):
            registry = jsonschema_rs.Registry(list(schemas.items()), retriever=_never_fetch)
            return jsonschema_rs.Draft202012Validator(
                reference, registry=registry, retriever=_never_fetch, validate_formats=False
            ).is_valid
    return lambda evidence: False


def _never_fetch(uri: str) -> NoReturn:
    raise LookupError(uri)


def _load(key: str, source: SchemaSource) -> bytes:
    if isinstance(source, str | os.PathLike):
        path = Path(source)
        data, files = _bundled(key, text := read(path), path, Path.cwd())
        if any(read(file) != content for file, content in files.items()):
            _bundled.cache_clear()
            data, _ = _bundled(key, text, path, Path.cwd())
        return data
    try:
        text = text_of(dict(source) if isinstance(source, Mapping) else source)
    except Unreadable as error:
        raise BrokenSchema(f"for {key}", f"it is not JSON ({error})") from None
    return _bundled(key, text, None, None)[0]


@lru_cache(256)  # a service passes the same schemas with every document
def _bundled(
    key: str, text: bytes, path: Path | None, cwd: Path | None
) -> tuple[bytes, dict[Path, bytes]]:
    """A bundle as JSON, and the other files that it came from. `cwd` is only a cache key."""
    schemas, keys, files = bundle(key, text, path)
    return encode([schemas, keys]), files


@cache
def _zi_schemas() -> Evidence:
    """The shipped schemas: zi-shell-background-task is for shell/background_task."""
    names = (name for name in catalogue.schema_names() if name.startswith(_ZI_PREFIX))
    keys = {n: n.removeprefix(_ZI_PREFIX).replace("-", "/", 1).replace("-", "_") for n in names}
    return tuple((key, _load(key, catalogue.schema(name))) for name, key in keys.items())


@cache
def _key_pattern() -> re.Pattern[str]:
    name = catalogue.schema("common")["definitions"]["Name"]["pattern"].strip("^$")
    return re.compile(f"{name}/{name}")
