"""Reading a checked bundle of schemas, of any draft, into clauses."""

from collections.abc import Iterator, Mapping
from typing import Any

from referencing import Registry
from referencing.jsonschema import lookup_recursive_ref, specification_with

from outcome_contract._json.pointers import child
from outcome_contract.checking.evidence.drafts import DRAFTS
from outcome_contract.checking.evidence.names import RESULTS, SECTIONS, definition_for
from outcome_contract.project.values.clauses import Clause, Place
from outcome_contract.project.values.reading.keywords import Keywords
from outcome_contract.project.values.reading.unevaluated import unevaluated

#: The whole schema under None, and each `when…` definition under its result.
Parts = dict[str | None, Clause]

#: The one draft that has each, or 0 if all do.
_REFERENCES = {"$ref": 0, "$recursiveRef": 2019, "$dynamicRef": 2020}


def read_clauses(schemas: Mapping[str, Any]) -> Parts:
    """The clauses of the first of `schemas`, which are by address and each state their draft."""
    return _Reader(schemas).parts()


class _Reader:
    def __init__(self, schemas: Mapping[str, Any]) -> None:
        self._schemas = schemas
        #: Each object's place and the draft that it is written in, by identity.
        self._written: dict[int, tuple[Place, str]] = {}
        #: Whether any of the schemas has a dynamic reference.
        self._dynamic = False
        for address, schema in schemas.items():
            self._index(schema, Place(address, ""), schema["$schema"])
        self._clauses: dict[object, Clause] = {}
        #: The clauses being read. One that is reached again meanwhile is recursive.
        self._open: set[Clause] = set()
        #: Each schema that has an `unevaluated…` keyword, with the year of its draft.
        self._postponed: list[tuple[Clause, int]] = []

    def parts(self) -> Parts:
        address, root = next(iter(self._schemas.items()))
        resources = (
            (uri, specification_with(schema["$schema"]).create_resource(schema))
            for uri, schema in self._schemas.items()
        )
        # Crawled once here, or each look-up of an anchor would do it again.
        resolver = Registry[Any]().with_resources(resources).crawl().resolver(address)
        draft = root["$schema"]
        parts: Parts = {None: self._read(root, Place(address, ""), resolver, draft)}
        for result in RESULTS:
            name = definition_for(result)
            places = {part: Place(address, f"/{part}/{name}") for part in SECTIONS}
            found = [
                self._enter(root[part][name], place, resolver, draft)
                for part, place in places.items()
                if name in root.get(part, ())
            ]
            if found:
                parts[result] = Clause("all", found[0].place, None, found)
        for clause, year in self._postponed:  # they depend on all that stands beside them
            unevaluated(clause, year)
        return parts

    def _index(self, value: Any, place: Place, draft: str) -> None:
        if isinstance(value, dict):
            if isinstance(stated := value.get("$schema"), str) and stated in DRAFTS:
                draft = stated
            self._written[id(value)] = place, draft
            self._dynamic |= "$dynamicRef" in value or "$recursiveRef" in value
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(member, dict | list):
                self._index(member, Place(place.address, child(place.pointer, key)), draft)

    def _enter(self, schema: Any, place: Place, resolver: Any, draft: str) -> Clause:
        """Read a subschema, whose own id may change where its references lead."""
        if isinstance(schema, dict) and ("$id" in schema or "id" in schema):
            resolver = resolver.in_subresource(specification_with(draft).create_resource(schema))
        return self._read(schema, place, resolver, draft)

    def _read(self, schema: Any, place: Place, resolver: Any, draft: str) -> Clause:
        if isinstance(schema, bool):
            return Clause("all" if schema else "any", place, keyword="" if schema else "false")
        place, draft = self._written.get(id(schema)) or (place, schema.get("$schema", draft))
        # Where a dynamic reference leads depends on the resources that were passed on the way.
        passed = [uri for uri, _ in resolver.dynamic_scope()] if self._dynamic else []
        key = (id(schema), *dict.fromkeys(reversed(passed)))
        if clause := self._clauses.get(key):
            clause.recurs |= clause in self._open
            return clause
        clause = self._clauses[key] = Clause("all", place)
        self._open.add(clause)
        year = DRAFTS[draft]
        clause.parts += self._references(schema, place, resolver, draft)
        if year >= 2019 or not clause.parts:  # the early drafts ignore what is beside a $ref
            clause.parts += Keywords(
                schema, place, year, lambda part, at: self._enter(part, at, resolver, draft)
            ).clauses()
        if any(part.kind == "unevaluated" for part in clause.parts):
            self._postponed.append((clause, year))
        self._open.remove(clause)
        return clause

    def _references(
        self, schema: dict[str, Any], place: Place, resolver: Any, draft: str
    ) -> Iterator[Clause]:
        for keyword, only_in in _REFERENCES.items():
            if keyword in schema and only_in in (0, DRAFTS[draft]):
                recursive = keyword == "$recursiveRef"
                to = (
                    lookup_recursive_ref(resolver)
                    if recursive
                    else resolver.lookup(schema[keyword])
                )
                at = Place(place.address, child(place.pointer, keyword))
                target = self._read(to.contents, at, to.resolver, draft)
                yield Clause("all", at, None, [target], keyword, schema[keyword])
