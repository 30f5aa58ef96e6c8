"""Evidence schemas as one graph: each `$ref` is followed, and each draft is read as 2020-12."""

import json
import posixpath
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from jsonschema_specifications import REGISTRY as METASCHEMAS  # type: ignore[import-untyped]
from referencing import Registry, Specification
from referencing.jsonschema import DRAFT202012, specification_with

from outcome_contract._json.pointers import child
from outcome_contract.checking.evidence.names import SECTIONS

#: The keywords whose value is one subschema, a list of them, or a map of them.
_ONE = {
    *("$ref", "additionalProperties", "propertyNames", "items", "contains", "not"),
    *("if", "then", "else", "unevaluatedItems", "unevaluatedProperties"),
}
_LISTS = {"allOf", "anyOf", "oneOf", "prefixItems"}
_MAPS = {"properties", "patternProperties", "dependentSchemas"}
#: They say nothing about what is valid.
ANNOTATIONS = {
    *("$schema", "$id", "id", "$anchor", "$comment", *SECTIONS, "title", "description"),
    *("default", "examples", "example", "deprecated", "readOnly", "writeOnly", "discriminator"),
    *("format", "contentEncoding", "contentMediaType", "contentSchema", "markdownDescription"),
}
_DRAFTS = ("draft-03", "draft-04", "draft-06", "draft-07", "draft2019-09", "draft2020-12")
#: The drafts that have each keyword, for the keywords that only some have.
_LIFETIMES = {
    keyword: _DRAFTS[_DRAFTS.index(first) : _DRAFTS.index(last) + 1]
    for first, last, keywords in [
        ("draft-06", "draft2020-12", "const contains propertyNames"),
        ("draft-07", "draft2020-12", "if then else"),
        ("draft2019-09", "draft2020-12", "dependentRequired dependentSchemas"),
        ("draft2019-09", "draft2020-12", "minContains maxContains"),
        ("draft2019-09", "draft2020-12", "unevaluatedItems unevaluatedProperties"),
        ("draft2020-12", "draft2020-12", "prefixItems"),
        ("draft-03", "draft2019-09", "additionalItems"),
    ]
    for keyword in keywords.split()
}


@dataclass(eq=False)
class Node:
    """A schema without its annotations, whose subschemas are nodes. `false` has no types."""

    #: Its file and pointer, for a message.
    place: str
    keywords: dict[str, Any] = field(default_factory=dict)
    description: str = ""
    #: What to call its type, if a `$ref` leads to it.
    name: str = ""
    #: The keywords that were left out because its draft lacks them, with that draft's name.
    foreign: dict[str, str] = field(default_factory=dict)

    def get(self, keyword: str, default: Any = ()) -> Any:
        return self.keywords.get(keyword, default)


class _Origin(NamedTuple):
    """Where an object stands in a schema file."""

    place: str
    draft: Specification[Any]
    #: What to call its type, should a `$ref` lead to it.
    name: str


class Graph:
    """The nodes of a project. A file that several schemas refer to is read once."""

    def __init__(self) -> None:
        self._files: dict[tuple[str, str], Any] = {}
        #: Both are by the `id` of an object in a file.
        self._origins: dict[int, _Origin] = {}
        self._nodes: dict[int, Node] = {}
        #: Each node with what it is filled from. They take turns, since a chain of references can
        #: be too long for recursion. The list also keeps the objects alive, and so their ids apart.
        self._met: list[tuple[Node, dict[str, Any], Any, str]] = []
        self._filled = 0

    def add(self, schemas: dict[str, Any], file: str, prefix: str) -> tuple[Node, dict[str, Node]]:
        """A bundle's root and its definitions. The names of its own parts start with `prefix`."""
        base, registry = next(iter(schemas)), Registry[Any]().combine(METASCHEMAS)
        for address, stated in schemas.items():
            schema = self._files.setdefault((address, json.dumps(stated)), stated)
            draft = specification_with(schema["$schema"])
            registry = registry.with_resource(address, draft.create_resource(schema))
            if schema is not stated:  # An earlier bundle had this file.
                continue
            if address == base:
                self._survey(schema, _Origin(f"{file}#", draft, "Evidence"), prefix)
            else:
                path = _path_of(address, base, file)
                stem = posixpath.basename(path).partition(".")[0]
                self._survey(schema, _Origin(f"{path}#", draft, stem or "Evidence"), "")
        resolver, root = registry.resolver(base), registry.contents(base)
        definitions = {
            name: self._subschema(part, resolver, file)
            for section in SECTIONS
            for name, part in root.get(section, {}).items()
        }
        node = self._node(root, resolver, file)
        while self._filled < len(self._met):
            self._fill(*self._met[self._filled])
            self._filled += 1
        return node, definitions

    def _survey(self, value: Any, origin: _Origin, prefix: str) -> None:
        """Note the origin of each object in a value. One may name a draft of its own."""
        place, draft, name = origin
        if isinstance(value, dict):
            if isinstance(dialect := value.get("$schema"), str):
                draft = specification_with(dialect, default=draft)
            self._origins[id(value)] = _Origin(place, draft, f"{prefix} {name}")
        if isinstance(value, dict | list):
            for key, part in value.items() if isinstance(value, dict) else enumerate(value):
                called = key if isinstance(key, str) and key != "items" else f"{name} {key}"
                self._survey(part, _Origin(child(place, key), draft, called), prefix)

    def _subschema(self, schema: Any, resolver: Any, within: str) -> Node:
        """The node of a schema inside another. If it has an `$id`, its references start there."""
        if origin := self._origins.get(id(schema)):
            resolver = resolver.in_subresource(origin.draft.create_resource(schema))
        return self._node(schema, resolver, within)

    def _node(self, schema: Any, resolver: Any, within: str) -> Node:
        if not isinstance(schema, dict):
            return Node(within, {"type": []} if schema is False else {})
        if id(schema) in self._nodes:
            return self._nodes[id(schema)]
        # Only the objects that `_modernized` makes are in no file.
        place, draft, _ = self._origins.get(id(schema), _Origin(within, DRAFT202012, ""))
        node = self._nodes[id(schema)] = Node(place.removesuffix("#"))
        self._met.append((node, schema, resolver, draft.name))
        return node

    def _fill(self, node: Node, schema: dict[str, Any], resolver: Any, draft: str) -> None:
        if isinstance(description := schema.get("description"), str):
            node.description = description
        node.foreign = {key: draft for key in schema if draft not in _LIFETIMES.get(key, _DRAFTS)}
        if draft == "draft-03":
            node.foreign = {"$schema": draft}
            return

        def inner(part: Any) -> Node:
            if isinstance(part, str):  # the value of `$ref`
                return self._target(resolver.lookup(part), node.place)
            return self._subschema(part, resolver, node.place)

        stated = {
            key: value
            for key, value in schema.items()
            if not (key in ANNOTATIONS or key in node.foreign or key.startswith("x-"))
        }
        node.keywords = _mapped(_modernized(stated, draft), inner)

    def _target(self, resolved: Any, within: str) -> Node:
        node = self._node(resolved.contents, resolved.resolver, within)
        if origin := self._origins.get(id(resolved.contents)):
            node.name = node.name or origin.name
        return node


def as_schema(root: Node, definitions: dict[str, Node], keys: list[str]) -> dict[str, Any]:
    """The nodes as one schema of draft 2020-12, which refers to no other."""
    names = {node: name for name, node in definitions.items()}
    pending = list(names)

    def written(node: Node) -> Any:
        keywords = _mapped({k: v for k, v in node.keywords.items() if k != "$ref"}, written)
        if target := node.get("$ref"):
            pending.append(target)
            keywords["$ref"] = f"#/$defs/{names.setdefault(target, f'part{len(names)}')}"
        return False if node.get("type", None) == [] else keywords

    schema, parts = {"allOf": [written(root)]}, {}
    for node in pending:
        if (name := names.setdefault(node, f"part{len(names)}")) not in parts:
            parts[name] = written(node)
    # Nothing refers to this one. It keeps the keys that a pointer may show as they were.
    return {**schema, "$defs": parts | {"keys": {"required": keys}}}


def reachable(*roots: Node) -> Iterator[Node]:
    seen, pending = set(), list(roots)
    for node in pending:
        if node not in seen:
            seen.add(node)
            _mapped(node.keywords, pending.append)
            yield node


def _path_of(address: str, base: str, file: str) -> str:
    """Where the schema at `address` is, given that the one at `base` is in `file`."""
    if urlsplit(address)[:2] != urlsplit(base)[:2]:
        return address
    relative = unquote(posixpath.relpath(address, posixpath.dirname(base)))
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), relative))


def _mapped(keywords: dict[str, Any], change: Callable[[Any], Any]) -> dict[str, Any]:
    """The keywords, with each subschema changed."""

    def value_of(keyword: str, value: Any) -> Any:
        if keyword in _LISTS:
            return [change(part) for part in value]
        if keyword in _MAPS:
            return {key: change(part) for key, part in value.items()}
        return change(value) if keyword in _ONE else value

    return {keyword: value_of(keyword, value) for keyword, value in keywords.items()}


def _modernized(schema: dict[str, Any], draft: str) -> dict[str, Any]:
    """The keywords of a schema of any draft, as draft 2020-12 would say the same."""
    if "$ref" in schema and draft.startswith("draft-"):  # Up to draft 7, it hides its siblings.
        return {"$ref": schema["$ref"]}
    if isinstance(schema.get("type"), str):
        schema["type"] = [schema["type"]]
    rest = schema.pop("additionalItems", True)
    if isinstance(schema.get("items"), list):
        first = schema["prefixItems"] = schema.pop("items")
        if rest is False:  # That is one fault of the array, where `items` would fault each item.
            schema["maxItems"] = min(len(first), schema.get("maxItems", len(first)))
        else:
            schema["items"] = rest
    for key, needed in schema.pop("dependencies", {}).items():
        keyword = "dependentRequired" if isinstance(needed, list) else "dependentSchemas"
        schema["allOf"] = [*schema.get("allOf", ()), {keyword: {key: needed}}]
    for bound in ("minimum", "maximum") if draft == "draft-04" else ():
        if schema.pop(exclusive := f"exclusive{bound.title()}", False):
            schema[exclusive] = schema.pop(bound)
    return schema
