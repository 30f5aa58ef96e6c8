"""Reading one evidence schema, and the files that it refers to, into a bundle known to work."""

import posixpath
from collections import deque
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import specification_with

from outcome_contract._text import show
from outcome_contract.checking.evidence.drafts import (
    LATEST,
    check_schema,
    parse_schema,
    subschemas_of,
)
from outcome_contract.checking.evidence.misspellings import (
    refuse_misspelled_keywords,
    refuse_misspelled_results,
)
from outcome_contract.checking.evidence.names import SECTIONS, BrokenSchema
from outcome_contract.checking.evidence.runnable import Runnable, runnable
from outcome_contract_generated.limits import MAX_DOCUMENT_BYTES

#: The address of a schema that came from no file, and so has no neighbours.
_NO_FILE = "https://outcome-contract.invalid/evidence/schema"
_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
#: The keywords whose subschemas are applied to the same value, and not to a part of it.
_IN_PLACE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else")


class Bundle(NamedTuple):
    """Schemas by address, the root first. Each states its draft, and each `$ref` stays within."""

    schemas: dict[str, Any]
    #: The keys that the schemas name, which are the only ones that a problem may show.
    keys: list[str]
    #: What was read besides the root.
    files: dict[Path, bytes]
    runnable: Runnable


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
        raise BrokenSchema(name, f"an $id in it is malformed ({error})") from None


class _Reached(NamedTuple):
    schema: dict[str, Any]
    #: The subschemas inside it, and those that its references point at.
    parts: list[Any]
    targets: list[Any]


class _Bundler:
    def __init__(self, name: object, data: bytes, path: Path | None) -> None:
        root = parse_schema(name, data, LATEST)
        self._name, self._path, self._draft = name, path, root["$schema"]
        address = path.absolute().as_uri() if path else _NO_FILE
        self._base = urldefrag(urljoin(address, Resource.from_contents(root).id())).url
        self._schemas = {self._base: root}
        self._files: dict[Path, bytes] = {}

    def finish(self) -> Bundle:
        reached = list(self._subschemas())
        schemas = [each.schema for each in reached]
        if _has_a_circle((s, [*targets, *_in_place(s)]) for s, _, targets in reached):
            raise BrokenSchema(self._name, "its $refs go round in a circle")
        referred_to = [part for each in reached for part in each.targets]
        refuse_misspelled_results(self._name, self._schemas[self._base], referred_to)
        refuse_misspelled_keywords(self._name, schemas)
        keys = sorted({key for schema in schemas for key in _keys_named(schema)})
        recursive = _has_a_circle((s, [*parts, *targets]) for s, parts, targets in reached)
        ready = runnable(self._name, self._schemas, schemas, keys, recursive)
        return Bundle(self._schemas, keys, self._files, ready)

    def _subschemas(self) -> Iterator[_Reached]:
        """Each subschema that can be reached, once."""
        root, seen = self._retrieve(self._base), set()
        registry = Registry(retrieve=self._retrieve)  # type: ignore[call-arg]
        resolver = registry.with_resource(self._base, root).crawl().resolver(self._base)
        queue = deque([(root.contents, resolver, self._draft, "")])
        for section in SECTIONS:
            named = root.contents.get(section, {})
            if not isinstance(named, dict):
                raise BrokenSchema(self._name, f"its {section} is not an object")
            queue += (
                (part, resolver, self._draft, f"#/{section}/{k}") for k, part in named.items()
            )
        while queue:
            schema, resolver, draft, reached_by = queue.popleft()
            if isinstance(schema, bool) or id(schema) in seen:
                continue
            seen.add(id(schema))
            if reached_by:  # it may be anywhere in its file, even where the draft expects no schema
                check_schema(f"{self._name}, in {show(reached_by)}", schema, draft)
            draft = schema.get("$schema", draft)
            parts = subschemas_of(schema, draft)
            for part in parts:
                inner = specification_with(part.get("$schema", draft)).create_resource(part)
                queue.appendleft((part, resolver.in_subresource(inner), draft, ""))
            references = [schema[keyword] for keyword in _REFERENCES if keyword in schema]
            targets = [self._lookup(resolver, reference) for reference in references]
            for reference, target in zip(references, targets, strict=True):
                queue.append((target.contents, target.resolver, draft, reference))
            yield _Reached(schema, parts, [t.contents for t in targets])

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
        if address not in self._schemas and urlsplit(address).hostname == "json-schema.org":
            from jsonschema_specifications import REGISTRY  # type: ignore[import-untyped]

            self._schemas[address] = REGISTRY.contents(address)
        if address not in self._schemas:
            path = self._neighbour(address)
            self._files[path] = read(path)
            self._schemas[address] = parse_schema(path, self._files[path], self._draft)
        return Resource.from_contents(self._schemas[address])

    def _neighbour(self, address: str) -> Path:
        """The file that lies from the root's file as `address` lies from the root's address."""
        base, wanted = urlsplit(self._base), urlsplit(address)
        if not self._path or wanted[:2] != base[:2]:
            raise LookupError(address)
        relative = posixpath.relpath(wanted.path, posixpath.dirname(base.path) or "/")
        return self._path.parent / unquote(relative)


def _has_a_circle(edges: Iterable[tuple[Any, list[Any]]]) -> bool:
    try:
        TopologicalSorter({id(start): [*map(id, ends)] for start, ends in edges if ends}).prepare()
    except CycleError:
        return True
    return False


def _in_place(schema: dict[str, Any]) -> Iterator[Any]:
    """The subschemas that apply to the same value, so that a circle of them would never end."""
    for part in filter(None, map(schema.get, _IN_PLACE)):
        yield from part if isinstance(part, list) else [part]
    for keyword in ("dependentSchemas", "dependencies"):
        yield from _dependent(schema, keyword)


def _dependent(schema: dict[str, Any], keyword: str) -> list[Any]:
    parts = schema.get(keyword)
    return [*parts.values()] if isinstance(parts, dict) else []


def _keys_named(schema: dict[str, Any]) -> Iterator[str]:
    yield from schema.get("properties", ())
    yield from schema.get("required", ())
    for keyword in ("dependentRequired", "dependencies"):
        for needed in _dependent(schema, keyword):
            yield from needed if isinstance(needed, list) else ()
