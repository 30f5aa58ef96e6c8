"""Holding an operation's evidence to its producer's own JSON Schema.

As with the contracts there are two paths: jsonschema-rs may only accept, and jsonschema decides
and explains whatever is left. Neither is ever given a way to fetch a schema.
"""

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NoReturn, get_args

from outcome_contract.checking import catalogue
from outcome_contract.checking.findings import Finding
from outcome_contract.checking.forms import FORMS, Form
from outcome_contract.checking.jsontext import Unreadable, encode, load
from outcome_contract.checking.wire import text_of
from outcome_contract.errors import needs_extra
from outcome_contract.models import OperationOutcome, Result
from outcome_contract_generated import codes

with needs_extra("evidence"):
    import jsonschema_rs
    from jsonschema.validators import validator_for
    from referencing import Registry, Resource

    from outcome_contract.checking.evidence_faults import faults
    from outcome_contract.checking.evidence_schemas import BrokenSchema, bundle, read

#: Each CAPABILITY/OPERATION with its bundle as JSON, which can be hashed and sent to a worker.
Evidence = tuple[tuple[str, bytes], ...]
SchemaSource = Mapping[str, Any] | bool | str | os.PathLike[str]

_ZI_PREFIX = "zi-"
_NAMES = ("/capability", "/operation")


def load_schemas(schemas: Mapping[str, SchemaSource], zi: bool) -> Evidence:
    """Read and check a team's schemas, which win over Zi's. Raises `BrokenSchema`."""
    loaded = dict(_zi_schemas()) if zi else {}
    for key, source in schemas.items():
        if not (isinstance(key, str) and _key_pattern().fullmatch(key)):
            fix = "write CAPABILITY/OPERATION in lowercase, as in shell/background_task"
            raise BrokenSchema(f"for {key!r}", "that is not the name of an operation", fix)
        loaded[key] = _load(key, source)
    return tuple(sorted(loaded.items()))


def with_evidence_rule(evidence: Evidence) -> Form[OperationOutcome]:
    """The form of an operation outcome, with a rule that its evidence fits its schema."""
    plain = FORMS["operation-outcome"]
    checks = {tuple(key.split("/")): _Check(data) for key, data in evidence}

    def rules(outcome: OperationOutcome) -> list[Finding]:
        found = plain.rules(outcome)
        check = checks.get((outcome.capability, outcome.operation))
        if check is None or check.accepts(outcome):
            return found
        if any(finding.pointer == "/evidence" for finding in found):  # it is past a bound
            return found
        return [*found, *check.findings(outcome)]

    return Form(plain.name, plain.model, plain.strings, rules)


class _Check:
    """One operation's schema, with the definitions that it keeps for particular results."""

    def __init__(self, data: bytes) -> None:
        schemas, keys = json.loads(data)
        address, root = next(iter(schemas.items()))
        whole = {"$ref": address}
        for_result = {
            result: {"$ref": f"{address}#/{section}/when{result.title()}"}
            for result in get_args(Result)
            for section in ("definitions", "$defs")
            if isinstance(root.get(section), dict) and f"when{result.title()}" in root[section]
        }
        registry = Registry[Any]().with_resources(
            (uri, Resource.from_contents(schema)) for uri, schema in schemas.items()
        )
        self._keys = frozenset(keys)
        self._whole = validator_for(root)(whole, registry=registry)
        self._for_result = {
            result: validator_for(root)(part, registry=registry)
            for result, part in for_result.items()
        }
        self._quick = _quick_checks(schemas, whole, for_result)

    def accepts(self, outcome: OperationOutcome) -> bool:
        try:
            return self._quick[outcome.result](outcome.evidence)
        except (KeyError, ValueError):  # no quick check, or a value that it cannot take
            return False

    def findings(self, outcome: OperationOutcome) -> Iterator[Finding]:
        value = load(encode(outcome.evidence))  # so that 1.0 is an integer in every draft
        found = dict.fromkeys(faults(self._whole.iter_errors(value), self._keys))
        for pointer, message in found:
            yield Finding(codes.OPERATION_EVIDENCE_SCHEMA, pointer, message, _NAMES)
        if validator := self._for_result.get(outcome.result):
            faulted = {pointer for pointer, _ in found}
            for pointer, message in dict.fromkeys(faults(validator.iter_errors(value), self._keys)):
                if pointer not in faulted:
                    message = f'when the result is "{outcome.result}": {message}'
                    rests_on = (*_NAMES, "/result")
                    yield Finding(codes.OPERATION_EVIDENCE_SCHEMA, pointer, message, rests_on)


def _quick_checks(
    schemas: dict[str, Any], whole: dict[str, str], for_result: dict[str, dict[str, str]]
) -> dict[str, Callable[[Any], bool]]:
    """A check for each result, or none if jsonschema-rs cannot take the schema (draft 3, say)."""
    try:
        registry = jsonschema_rs.Registry(list(schemas.items()), retriever=_never_fetch)
        return {
            result: jsonschema_rs.Draft202012Validator(
                {"allOf": [whole, for_result.get(result, True)]},
                registry=registry,
                retriever=_never_fetch,
                validate_formats=False,
            ).is_valid
            for result in get_args(Result)
        }
    except (ValueError, jsonschema_rs.ReferencingError):
        return {}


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
