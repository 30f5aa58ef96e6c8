"""The clauses that one schema object's keywords stand for."""

from collections.abc import Callable, Iterator
from functools import reduce
from math import isinf
from typing import Any

from outcome_contract._json.pointers import child
from outcome_contract.project.values.clauses import Clause, Place, exactly, spelling

_NAMED = {"number": ("integer", "fraction")}
_SIZES = {
    f"{bound}{what}": (kind, of)
    for bound, kind in (("min", "least"), ("max", "most"))
    for what, of in (("Length", "string"), ("Items", "array"), ("Properties", "object"))
}
#: The first and the last draft that has a keyword, for those that not every draft has.
_DRAFTS = {
    **dict.fromkeys(("const", "contains", "propertyNames"), (6, 2020)),
    **dict.fromkeys(("exclusiveMinimum", "exclusiveMaximum"), (6, 2020)),
    **dict.fromkeys(("dependentRequired", "dependentSchemas"), (2019, 2020)),
    **dict.fromkeys(("unevaluatedProperties", "unevaluatedItems"), (2019, 2020)),
    "additionalItems": (4, 2019),
    "if": (7, 2020),
    "prefixItems": (2020, 2020),
}


def other_keys(place: Place, names: list[str], patterns: list[str]) -> Clause:
    """What a key fits if it is none of `names` and matches none of `patterns`."""
    known = [Clause("enum", place, tuple(sorted(map(spelling, names))))]
    known += (Clause("pattern", place, pattern) for pattern in patterns)
    return Clause("not", place, None, [Clause("any", place, None, known)])


class Keywords:
    """`read` gives the clause of a subschema. `year` names the draft: 4, 6, 7, 2019 or 2020."""

    def __init__(
        self, schema: dict[str, Any], place: Place, year: int, read: Callable[[Any, Place], Clause]
    ) -> None:
        self._schema, self._place, self._year, self._read = schema, place, year, read
        #: The keyword being read, which each new clause is put down to.
        self._keyword = ""

    def clauses(self) -> Iterator[Clause]:
        for keyword, stated in self._schema.items():
            self._keyword = keyword
            first, last = _DRAFTS.get(keyword, (4, 2020))
            if first <= self._year <= last:
                yield from self._of_any_value(stated)
                yield from self._of_scalars(stated)
                yield from self._of_arrays(stated)
                yield from self._of_objects(stated)

    def _at(self, *steps: str | int) -> Place:
        return Place(self._place.address, reduce(child, steps, self._place.pointer))

    def _clause(
        self, kind: str, arg: Any = None, *parts: Clause, at: tuple[str | int, ...] = ()
    ) -> Clause:
        keyword = self._keyword
        return Clause(kind, self._at(keyword, *at), arg, [*parts], keyword, self._schema[keyword])

    def _part(self, *steps: str | int) -> Clause:
        """The subschema at `steps`, from the schema object. One that is absent allows anything."""
        part = reduce(lambda at, step: at[step], steps[1:], self._schema.get(str(steps[0]), True))
        return self._read(part, self._at(*steps))

    def _of_any_value(self, stated: Any) -> Iterator[Clause]:
        match keyword := self._keyword:
            case "type":
                names = stated if isinstance(stated, list) else [stated]
                types = (each for name in names for each in _NAMED.get(name, (name,)))
                yield self._clause("type", frozenset(types))
            case "enum" | "const":
                values = stated if keyword == "enum" else [stated]
                yield self._clause("enum", tuple(sorted({*map(spelling, values)})))
            case "allOf" | "anyOf" | "oneOf":
                parts = (self._part(keyword, index) for index in range(len(stated)))
                yield self._clause(keyword.removesuffix("Of"), None, *parts)
            case "not":
                yield self._clause("not", None, self._part(keyword))
            case "if":
                yield self._clause("if", None, *map(self._part, ("if", "then", "else")))
            case "unevaluatedProperties" | "unevaluatedItems":
                yield self._clause("unevaluated", None, self._part(keyword))
            case _ if keyword in _SIZES:
                kind, of = _SIZES[keyword]
                yield self._clause(kind, (of, int(min(stated, 2**64))))

    def _of_scalars(self, stated: Any) -> Iterator[Clause]:
        match keyword := self._keyword:
            case "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf" if (
                isinstance(stated, float) and isinf(stated)
            ):
                yield self._clause("opaque", f"{keyword} is too large for a double")
            case "minimum" | "maximum":
                left_out = self._schema.get(f"exclusive{keyword.title()}") is True
                yield self._clause(keyword, (exactly(stated), left_out))
            case "exclusiveMinimum" | "exclusiveMaximum":
                yield self._clause(
                    keyword.removeprefix("exclusive").lower(), (exactly(stated), True)
                )
            case "multipleOf":
                yield self._clause("multiple", exactly(stated))
            case "pattern" | "format":
                yield self._clause(keyword, stated)

    def _of_arrays(self, stated: Any) -> Iterator[Clause]:
        schema = self._schema
        match keyword := self._keyword:
            case "items" | "prefixItems" if isinstance(stated, list):
                for index in range(len(stated)):
                    yield self._clause("item", index, self._part(keyword, index), at=(index,))
            case "items":
                start = len(schema.get("prefixItems", ())) if self._year == 2020 else 0
                yield self._clause("items", start, self._part(keyword))
            case "additionalItems" if isinstance(schema.get("items"), list):
                yield self._clause("items", len(schema["items"]), self._part(keyword))
            case "uniqueItems" if stated:
                yield self._clause("unique")
            case "contains":
                counts, part = schema if self._year >= 2019 else {}, self._part(keyword)
                yield self._clause("contains", int(counts.get("minContains", 1)), part)
                if "maxContains" in counts:
                    self._keyword = "maxContains"
                    array = self._clause("type", frozenset(["array"]))
                    too_many = self._clause("contains", int(counts["maxContains"]) + 1, part)
                    yield self._clause("not", None, self._clause("all", None, array, too_many))

    def _of_objects(self, stated: Any) -> Iterator[Clause]:
        schema = self._schema
        match keyword := self._keyword:
            case "required":
                for index, key in enumerate(stated):
                    yield self._clause("required", key, at=(index,))
            case "properties":
                for key in stated:
                    yield self._clause("property", key, self._part(keyword, key), at=(key,))
            case "patternProperties":
                for pattern in stated:
                    parts = self._clause("pattern", pattern), self._part(keyword, pattern)
                    yield self._clause("keys", None, *parts, at=(pattern,))
            case "additionalProperties":
                known = [*schema.get("properties", ())], [*schema.get("patternProperties", ())]
                others = other_keys(self._place, *known)
                yield self._clause("keys", None, others, self._part(keyword))
            case "propertyNames":
                misnamed = self._clause("not", None, self._part(keyword))
                yield self._clause("keys", None, misnamed, self._clause("any"))
            case "dependencies" | "dependentRequired" | "dependentSchemas":
                for key, needs in stated.items():
                    yield self._dependency(key, needs)

    def _dependency(self, key: str, needs: Any) -> Clause:
        if isinstance(needs, list):
            keys = (self._clause("required", other, at=(key,)) for other in needs)
            then = self._clause("all", None, *keys)
        else:
            then = self._part(self._keyword, key)
        has = self._clause("type", frozenset(["object"])), self._clause("required", key)
        parts = self._clause("all", None, *has), then, self._clause("all")
        return self._clause("if", None, *parts, at=(key,))
