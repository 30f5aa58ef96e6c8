"""Evidence schemas as one graph: each `$ref` is followed, and each draft is read as 2020-12."""

import json
import posixpath
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote, urlsplit

from jsonschema_specifications import REGISTRY as METASCHEMAS  # type: ignore[import-untyped]
from referencing import Registry
from referencing.jsonschema import DRAFT202012, specification_with

from outcome_contract._json.pointers import child

_ONE = {
    *("$ref", "additionalProperties", "propertyNames", "items", "contains", "not"),
    *("if", "then", "else", "unevaluatedItems", "unevaluatedProperties"),
}
_LISTS = {"allOf", "anyOf", "oneOf", "prefixItems"}
_MAPS = {"properties", "patternProperties", "dependentSchemas"}
_SECTIONS = ("definitions", "$defs")
#: They say nothing about what is valid.
ANNOTATIONS = {
    *("$schema", "$id", "id", "$anchor", "$comment", *_SECTIONS, "title", "description"),
    *("default", "examples", "example", "deprecated", "readOnly", "writeOnly", "discriminator"),
    *("format", "contentEncoding", "contentMediaType", "contentSchema", "markdownDescription"),
}
#: The keywords that only some drafts have: the first and the last, as they sort.
_DRAFTS = ("draft-03", "draft-04", "draft-06", "draft-07", "draft2019-09", "draft2020-12")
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


class Graph:
    """The nodes of a project. A file that several schemas refer to is read once."""

    def __init__(self) -> None:
        self._files: dict[tuple[str, str], Any] = {}
        #: By the `id` of each object in a file: its place, its draft, and a name for it.
        self._about: dict[int, tuple[str, str, str]] = {}
        self._nodes: dict[int, Node] = {}
        #: What each node is filled from, in turn, since a chain of references can be long.
        self._met: list[tuple[Node, dict[str, Any], Any, str]] = []
        self._filled = 0

    def add(self, schemas: dict[str, Any], file: str, prefix: str) -> tuple[Node, dict[str, Node]]:
        """A bundle's root and its definitions. The names of its own parts start with `prefix`."""
        base, registry = next(iter(schemas)), Registry[Any]().combine(METASCHEMAS)
        for address, stated in schemas.items():
            schema = self._files.setdefault((address, json.dumps(stated)), stated)
            specification = specification_with(schema["$schema"])
            registry = registry.with_resource(address, specification.create_resource(schema))
            if schema is stated:
                own, path = address == base, _path_of(address, base, file)
                stem = "" if own else posixpath.basename(path).partition(".")[0]
                names = (prefix if own else "", stem or "Evidence")
                self._survey(schema, f"{file if own else path}#", specification.name, *names)
        resolver, root = registry.resolver(base), registry.contents(base)
        definitions = {
            name: self._node(part, resolver, file)
            for section in _SECTIONS
            for name, part in root.get(section, {}).items()
        }
        node = self._node(root, resolver, file)
        while self._filled < len(self._met):
            self._fill(*self._met[self._filled])
            self._filled += 1
        return node, definitions

    def _survey(self, value: Any, place: str, draft: str, prefix: str, name: str) -> None:
        if isinstance(value, dict):
            self._about[id(value)] = place, draft, f"{prefix} {name}"
        if isinstance(value, dict | list):
            for key, part in value.items() if isinstance(value, dict) else enumerate(value):
                called = key if isinstance(key, str) and key != "items" else f"{name} {key}"
                self._survey(part, child(place, key), draft, prefix, called)

    def _node(self, schema: Any, resolver: Any, within: str) -> Node:
        if not isinstance(schema, dict):
            return Node(within, {"type": []} if schema is False else {})
        if id(schema) in self._nodes:
            return self._nodes[id(schema)]
        place, draft, _ = self._about.get(id(schema), (within, DRAFT202012.name, ""))
        node = self._nodes[id(schema)] = Node(place.removesuffix("#"))
        self._met.append((node, schema, resolver, draft))
        return node

    def _fill(self, node: Node, schema: dict[str, Any], resolver: Any, draft: str) -> None:
        if isinstance(description := schema.get("description"), str):
            node.description = description
        node.foreign = {key: draft for key in schema if draft not in _LIFETIMES.get(key, _DRAFTS)}
        if draft == "draft-03":
            node.foreign = {"$schema": draft}
            return

        def inner(part: Any) -> Node:
            if isinstance(part, str):
                return self._target(resolver.lookup(part), node.place)
            resource = specification_with(_dialect(draft)).create_resource(part)
            moved = resolver.in_subresource(resource) if isinstance(part, dict) else resolver
            return self._node(part, moved, node.place)

        stated = {
            key: value
            for key, value in schema.items()
            if not (key in ANNOTATIONS or key in node.foreign or key.startswith("x-"))
        }
        node.keywords = _mapped(_modernized(stated, draft), inner)

    def _target(self, resolved: Any, within: str) -> Node:
        node = self._node(resolved.contents, resolved.resolver, within)
        if about := self._about.get(id(resolved.contents)):
            node.name = node.name or about[2]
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


def _dialect(draft: str) -> str:
    if draft.startswith("draft-"):
        return f"http://json-schema.org/{draft}/schema"
    return f"https://json-schema.org/draft/{draft.removeprefix('draft')}/schema"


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
    if "$ref" in schema and draft.startswith("draft-"):  # which read nothing beside it
        return {"$ref": schema["$ref"]}
    if isinstance(schema.get("type"), str):
        schema["type"] = [schema["type"]]
    rest = schema.pop("additionalItems", True)
    if isinstance(schema.get("items"), list):
        schema |= {"prefixItems": (first := schema["items"]), "items": rest is False or rest}
        if rest is False:  # which is one fault of the array, where `items` faults each item
            schema["maxItems"] = min(len(first), schema.get("maxItems", len(first)))
    for key, needed in schema.pop("dependencies", {}).items():
        keyword = "dependentRequired" if isinstance(needed, list) else "dependentSchemas"
        schema["allOf"] = [*schema.get("allOf", ()), {keyword: {key: needed}}]
    for bound in ("minimum", "maximum") if draft == "draft-04" else ():
        if schema.pop(exclusive := f"exclusive{bound.title()}", False):
            schema[exclusive] = schema.pop(bound)
    return schema
