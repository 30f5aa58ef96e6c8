"""Reading one evidence schema, and the files that it refers to, into a bundle known to work."""

import posixpath
from collections import deque
from collections.abc import Iterator
from functools import reduce
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import jsonschema
from jsonschema.exceptions import best_match
from jsonschema.protocols import Validator
from jsonschema.validators import validator_for
from jsonschema_specifications import REGISTRY as METASCHEMAS  # type: ignore[import-untyped]
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import specification_with

from outcome_contract._json import Unreadable, load
from outcome_contract._json.locating import Cursor
from outcome_contract._json.pointers import child
from outcome_contract._text import kind_of, show
from outcome_contract.errors import Refused
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

_DRAFTS: dict[str, type[Validator]] = {
    "json-schema.org/draft-03/schema": jsonschema.Draft3Validator,
    "json-schema.org/draft-04/schema": jsonschema.Draft4Validator,
    "json-schema.org/draft-06/schema": jsonschema.Draft6Validator,
    "json-schema.org/draft-07/schema": jsonschema.Draft7Validator,
    "json-schema.org/draft/2019-09/schema": jsonschema.Draft201909Validator,
    "json-schema.org/draft/2020-12/schema": jsonschema.Draft202012Validator,
    "json-schema.org/schema": jsonschema.Draft202012Validator,
}
_LATEST = "https://json-schema.org/draft/2020-12/schema"
#: The address of a schema that came from no file, and so has no neighbours.
_NO_FILE = "https://outcome-contract.invalid/evidence/schema"
_PATTERNS = jsonschema.FormatChecker(["regex"])
_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
#: The keywords whose subschemas are applied to the same value, and not to a part of it.
_IN_PLACE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else")


class BrokenSchema(Refused, ValueError):
    """An evidence schema cannot be used, so nothing was checked."""

    def __init__(self, name: object, problem: str, fix: str = "correct the schema") -> None:
        super().__init__("bad-evidence-schema", f"evidence schema {name}", problem, fix)
        self.args = (name, problem, fix)


class Bundle(NamedTuple):
    """Schemas by address, the root first. Each states its draft, and each `$ref` stays within."""

    schemas: dict[str, Any]
    #: The keys that the schemas name, which are the only ones that a problem may show.
    keys: list[str]
    #: What was read besides the root.
    files: dict[Path, bytes]


def read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(2 * MAX_DOCUMENT_BYTES)  # enough to be refused as too large
    except (OSError, ValueError) as error:
        problem = f"it cannot be read ({getattr(error, 'strerror', error)})"
        raise BrokenSchema(path, problem, "give the path of a JSON Schema file") from None


def bundle(key: str, data: bytes, path: Path | None) -> Bundle:
    """The schema in `data`, checked, with all that it refers to. Raises `BrokenSchema`."""
    name = path or f"for {key}"
    try:
        return _Bundler(name, data, path).finish()
    except RecursionError:
        raise BrokenSchema(name, "it is nested too deeply") from None
    except BrokenSchema:
        raise
    except (ValueError, OverflowError) as error:  # which no metaschema rules out
        raise BrokenSchema(name, f"an $id or a pattern in it is malformed ({error})") from None


class _Bundler:
    def __init__(self, name: object, data: bytes, path: Path | None) -> None:
        root = _parse(name, data, _LATEST)
        self._name, self._path, self._draft = name, path, root["$schema"]
        address = path.absolute().as_uri() if path else _NO_FILE
        self._base = urldefrag(urljoin(address, Resource.from_contents(root).id())).url
        self._schemas = {self._base: root}
        self._files: dict[Path, bytes] = {}

    def finish(self) -> Bundle:
        keys: set[str] = set()
        applies: dict[int, list[int]] = {}
        for schema, targets in self._subschemas():
            if patterns := schema.get("patternProperties"):
                # The early drafts do not check these, and jsonschema also runs them joined.
                each = dict.fromkeys([*patterns, "|".join(patterns)], True)
                _check(self._name, {"patternProperties": each}, _LATEST)
            keys.update(_keys_named(schema))
            applies[id(schema)] = [id(part) for part in (*targets, *_in_place(schema))]
        try:
            TopologicalSorter(applies).prepare()
        except CycleError:
            raise BrokenSchema(self._name, "its $refs go round in a circle") from None
        return Bundle(self._schemas, sorted(keys), self._files)

    def _subschemas(self) -> Iterator[tuple[dict[str, Any], list[Any]]]:
        """Each subschema that can be reached, once, with what its references point at."""
        root, seen = self._retrieve(self._base), set()
        registry = Registry(retrieve=self._retrieve).combine(METASCHEMAS)  # type: ignore[call-arg]
        resolver = registry.with_resource(self._base, root).resolver(self._base)
        queue = deque([(root.contents, resolver, self._draft, "")])
        for section in ("definitions", "$defs"):  # a draft knows one, and a result may use either
            parts = root.contents.get(section, {})
            if not isinstance(parts, dict):
                raise BrokenSchema(self._name, f"its {section} is not an object")
            queue += (
                (part, resolver, self._draft, f"#/{section}/{k}") for k, part in parts.items()
            )
        while queue:
            schema, resolver, draft, reached_by = queue.popleft()
            if isinstance(schema, bool) or id(schema) in seen:
                continue
            seen.add(id(schema))
            if isinstance(schema, dict):
                draft = schema.get("$schema", draft)
            if reached_by:  # it may be anywhere in its file, even where the draft expects no schema
                _check(f"{self._name}, in {show(reached_by)}", schema, draft)
            _spell_out_false(schema)
            specification = specification_with(draft, default=specification_with(self._draft))
            for part in specification.create_resource(schema).subresources():
                if isinstance(part.contents, dict):
                    queue.appendleft((part.contents, resolver.in_subresource(part), draft, ""))
            references = [schema[keyword] for keyword in _REFERENCES if keyword in schema]
            targets = [self._lookup(resolver, reference) for reference in references]
            for reference, target in zip(references, targets, strict=True):
                queue.append((target.contents, target.resolver, draft, reference))
            yield schema, [target.contents for target in targets]

    def _lookup(self, resolver: Any, reference: str) -> Any:
        try:
            return resolver.lookup(reference)
        except (Unresolvable, AttributeError, TypeError, ValueError) as error:
            cause: BaseException = error
            while cause.__cause__ and not isinstance(cause, BrokenSchema):
                cause = cause.__cause__
            problem = f"its $ref {reference!r} leads nowhere"
            if isinstance(cause, BrokenSchema):
                problem = f"its $ref {reference!r} leads to the {cause.thing}, and {cause.problem}"
            fix = "point it into the schema or at a file beside it; nothing is ever downloaded"
            raise BrokenSchema(self._name, problem, fix) from None

    def _retrieve(self, address: str) -> Resource[Any]:
        if address not in self._schemas:
            path = self._neighbour(address)
            self._files[path] = read(path)
            self._schemas[address] = _parse(path, self._files[path], self._draft)
        return Resource.from_contents(self._schemas[address])

    def _neighbour(self, address: str) -> Path:
        """The file that lies from the root's file as `address` lies from the root's address."""
        base, wanted = urlsplit(self._base), urlsplit(address)
        if not self._path or wanted[:2] != base[:2]:
            raise LookupError(address)
        relative = posixpath.relpath(wanted.path, posixpath.dirname(base.path) or "/")
        return self._path.parent / unquote(relative)


def _parse(name: object, data: bytes, default_draft: str) -> dict[str, Any]:
    """A whole schema, as an object whose `$schema` is spelled as the libraries expect."""
    try:
        schema = load(data)
    except Unreadable as error:
        text = data.decode("utf-8-sig", errors="replace")
        line, column = Cursor(text).move_to(error.finding.offset)
        problem = f"it is not JSON (line {line}, column {column}: {error})"
        raise BrokenSchema(name, problem) from None
    if isinstance(schema, bool):
        schema = {} if schema else {"not": {}}
    if not isinstance(schema, dict):
        raise BrokenSchema(name, f"found {kind_of(schema)}; expected an object, true or false")
    stated = schema.get("$schema", default_draft)
    draft = _DRAFTS.get(str(stated).partition("://")[2].removesuffix("#"))
    if draft is None:
        problem = f"its $schema, {show(stated)}, is not a draft of JSON Schema"
        raise BrokenSchema(name, problem, f"name a draft, such as {_LATEST}")
    schema["$schema"] = draft.META_SCHEMA["$schema"]
    _check(name, schema, schema["$schema"])
    return schema


def _check(name: object, schema: Any, draft: str) -> None:
    """Refuse a schema that its draft does not allow, or whose patterns do not compile."""
    kind = validator_for({"$schema": draft})
    metaschema = kind(kind.META_SCHEMA, registry=METASCHEMAS, format_checker=_PATTERNS)
    if error := best_match(metaschema.iter_errors(schema)):
        error = error.context[0] if error.context else error  # it says what would be right
        place = reduce(child, error.absolute_path, "") or "its top"
        reason = f"{error.message[:200]}{f' ({error.cause})' if error.cause else ''}"
        fix = f"correct it, or set $schema if its draft is not {draft}"
        raise BrokenSchema(name, f"it is not a valid schema at {place}: {reason}", fix)


def _spell_out_false(schema: dict[str, Any]) -> None:
    """jsonschema does not say which key broke a `false` subschema, but does for its long form."""
    for keyword in ("properties", "patternProperties"):
        for key, part in schema.get(keyword, {}).items():
            if part is False:
                schema[keyword][key] = {"not": {}}


def _in_place(schema: dict[str, Any]) -> Iterator[Any]:
    for part in filter(None, map(schema.get, _IN_PLACE)):
        yield from part if isinstance(part, list) else [part]
    for keyword in ("dependentSchemas", "dependencies"):
        if isinstance(parts := schema.get(keyword), dict):
            yield from parts.values()


def _keys_named(schema: dict[str, Any]) -> Iterator[str]:
    yield from schema.get("properties", ())
    if isinstance(required := schema.get("required"), list):  # in draft 3 it is a boolean
        yield from required
