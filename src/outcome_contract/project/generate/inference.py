"""The type of the values that fit a schema. What a type cannot say is left to the checks."""

import json
from typing import Any, TypeAlias

from outcome_contract.project.generate.nodes import Node
from outcome_contract_codegen import types
from outcome_contract_codegen.naming import Names
from outcome_contract_codegen.types import ANY, NEVER, Type, union

#: What a value must fit: a node's own keywords, or one of some alternatives.
_Part: TypeAlias = Node | tuple[Node, ...]
_Parts: TypeAlias = tuple[_Part, ...]

_KINDS = ("object", "array", "string", "number", "integer", "boolean", "null")
_SHAPING = {
    *("type", "enum", "const", "properties", "required", "additionalProperties"),
    *("patternProperties", "items", "prefixItems"),
}


class Inference:
    """Adds to `declarations` as it meets records and definitions. A `hint` names a new one."""

    def __init__(self, names: Names) -> None:
        self.declarations: types.Declarations = {}
        self._names = names
        #: The type of each node that has a name: an operation's root, or the target of a `$ref`.
        self._named: dict[Node, types.Named] = {}
        #: The record for the objects that fit all of some nodes.
        self._records: dict[tuple[Node, ...], types.Named] = {}
        #: What `_bare` gave for each node. Nodes compare by identity, so it must not vary.
        self._bare: dict[Node, Node] = {}
        self._known: dict[_Parts, Type] = {}

    def reserve(self, node: Node, name: str) -> None:
        """Give a node's type a name that is already claimed, for `declare` to define."""
        node.name = name
        self._named.setdefault(node, types.Named(name))

    def declare(self, node: Node, name: str) -> None:
        """Define a reserved name: as a record if the node is just one, or else as an alias."""
        parts = _parts(node, through=True)
        nodes = tuple(part for part in parts if isinstance(part, Node))
        description = node.description or next((each.description for each in nodes), "")
        if nodes == _without_idle_choices(parts) and _is_record(nodes):
            self._record(nodes, name, description)
        else:
            inner = self._of_parts(_parts(node, through=False, opened=node), name, node)
            self.declarations[name] = types.Alias(inner, node.description)

    def _of(self, nodes: list[Node], hint: str) -> Type:
        """The type of the values that fit all the nodes."""
        return self._of_parts(_parts(*nodes, through=False), hint)

    def _of_parts(self, parts: _Parts, hint: str, declaring: Node | None = None) -> Type:
        match parts:
            case (Node(name=name) as node,) if name and node is not declaring:
                if node not in self._named:
                    self.reserve(node, self._names.claim(name))
                    self.declare(node, node.name)
                return self._named[node]
        opened = (
            each
            for part in parts
            for each in (_parts(part, through=True) if isinstance(part, Node) else [part])
        )
        parts = _without_idle_choices(tuple(dict.fromkeys(opened)))
        nodes = tuple(part for part in parts if isinstance(part, Node))
        choice = next((part for part in parts if isinstance(part, tuple)), None)
        if parts not in self._known:
            # Only a record has a name to contain itself by. Any other type is ANY inside itself.
            if choice or not _is_record(nodes):
                self._known[parts] = ANY
            if declaring and (not choice or _is_nullable(choice)):  # the alias has taken the name
                hint = f"{hint} Object" if "object" in _kinds(nodes) else hint
            found = self._any_of(choice, nodes, hint) if choice else self._all_of(nodes, hint)
            self._known[parts] = found
        return self._known[parts]

    def _any_of(self, alternatives: tuple[Node, ...], nodes: tuple[Node, ...], hint: str) -> Type:
        # The nodes' references and choices have been followed, so only their own keywords count.
        own = [self._bare.setdefault(node, _bare(node)) for node in nodes]
        several = not _is_nullable(alternatives)
        return union(
            *(
                self._of([*own, each], f"{hint} {_tag(each) or number}" if several else hint)
                for number, each in enumerate(alternatives, 1)
            )
        )

    def _all_of(self, nodes: tuple[Node, ...], hint: str) -> Type:
        kinds = _kinds(nodes)
        if (values := _values(nodes)) is not None:
            return union(*(_constant(value) for value in values if _kind(value) in kinds))
        kinds = [kind for kind in kinds if kind != "integer" or "number" not in kinds]
        shaped = {"object": self._object, "array": self._array}
        found = [
            shaped[kind](nodes, hint) if kind in shaped else types.Primitive(kind) for kind in kinds
        ]
        admits_all = _kinds(nodes) == [*_KINDS] and {types.Map(ANY), types.Array(ANY)} <= {*found}
        return ANY if admits_all else union(*found)

    def _object(self, nodes: tuple[Node, ...], hint: str) -> Type:
        if not _keys(nodes):
            return types.Map(self._others(nodes, f"{hint} Value"))
        if nodes not in self._records:
            self._record(nodes, self._names.claim(hint), nodes[0].description)
        return self._records[nodes]

    def _record(self, nodes: tuple[Node, ...], name: str, description: str) -> None:
        self._records.setdefault(nodes, types.Named(name))
        required, fields = {key for node in nodes for key in node.get("required")}, []
        for key in _keys(nodes):
            stated = [
                node.get("properties")[key] for node in nodes if key in node.get("properties")
            ]
            about = next((each.description for each in stated if each.description), "")
            held = self._of(stated, f"{name} {key}")
            fields.append(types.Field(key, held, key in required, about))
        others = self._others(nodes, f"{name} Value")
        typed = None if others in (ANY, NEVER) else others
        self.declarations[name] = types.Record(tuple(fields), typed, others == NEVER, description)

    def _others(self, nodes: tuple[Node, ...], hint: str) -> Type:
        for node in nodes:
            if rest := node.get("additionalProperties"):
                stated = [rest, *node.get("patternProperties", {}).values()]
                return union(*(self._of([each], hint) for each in stated))
        return ANY

    def _array(self, nodes: tuple[Node, ...], hint: str) -> Type:
        node = next((node for node in nodes if node.get("prefixItems")), None)
        if node is None:
            stated = [each.get("items") for each in nodes if each.get("items")]
            return types.Array(self._of(stated, f"{hint} Item"))
        numbered = enumerate(node.get("prefixItems"), 1)
        first = tuple(self._of([each], f"{hint} Item {number}") for number, each in numbered)
        rest = self._of([node.get("items")], f"{hint} Item") if node.get("items") else ANY
        if node.get("maxItems", len(first) + 1) <= len(first):
            rest = NEVER
        if rest == NEVER and node.get("minItems", 0) >= len(first):
            return types.Tuple(first)
        return types.Array(union(*first, rest))


def required_by(node: Node) -> set[str]:
    """The keys that an object surely has if it fits the node."""
    parts = _parts(node, through=True)
    return {key for part in parts if isinstance(part, Node) for key in part.get("required")}


def _parts(*nodes: Node, through: bool, opened: Node | None = None) -> _Parts:
    """All that shapes a value of the nodes, with `$ref` and `allOf` followed.

    Without `through`, a node that has a name stays one part, unless it is the one `opened`.
    """
    parts: list[_Part] = []
    seen: set[Node] = set()

    def add(node: Node) -> None:
        seen.add(node)
        if node.name and not through and node is not opened:
            parts.append(node)
            return
        if node.keywords.keys() & _SHAPING:
            parts.append(node)
        for inner in (node.get("$ref"), *node.get("allOf")):
            if inner and inner not in seen:
                add(inner)
        parts.extend(tuple(node.get(each)) for each in ("anyOf", "oneOf") if node.get(each))

    for node in nodes:
        if node not in seen:
            add(node)
    return tuple(parts)


def _bare(node: Node) -> Node:
    """The node without its name, its references and its combinations of other schemas."""
    links = node.keywords.keys() & {"$ref", "allOf", "anyOf", "oneOf"}
    kept = {keyword: value for keyword, value in node.keywords.items() if keyword not in links}
    return Node(node.place, kept, node.description) if links or node.name else node


def _without_idle_choices(parts: _Parts) -> _Parts:
    """Alternatives that differ only in the keys that they require would only repeat a record."""
    return tuple(
        part
        for part in parts
        if isinstance(part, Node) or not all(each.keywords.keys() <= {"required"} for each in part)
    )


def _is_nullable(alternatives: tuple[Node, ...]) -> bool:
    """Whether the only choice is between one schema and null."""
    return sum(each.get("type") != ["null"] for each in alternatives) <= 1


def _is_record(nodes: tuple[Node, ...]) -> bool:
    return _kinds(nodes) == ["object"] and bool(_keys(nodes)) and _values(nodes) is None


def _keys(nodes: tuple[Node, ...]) -> list[str]:
    stated = (key for each in ("properties", "required") for n in nodes for key in n.get(each))
    return list(dict.fromkeys(stated))


def _kinds(nodes: tuple[Node, ...]) -> list[str]:
    """The JSON types that all the nodes admit."""

    def admits(stated: list[str], kind: str) -> bool:
        return kind in stated or (kind == "integer" and "number" in stated)

    return [kind for kind in _KINDS if all(admits(n.get("type", _KINDS), kind) for n in nodes)]


def _values(nodes: tuple[Node, ...]) -> list[Any] | None:
    """The shortest list of the values allowed, if there is any."""
    lists = [[node.get("const")] for node in nodes if "const" in node.keywords]
    lists += [node.get("enum") for node in nodes if "enum" in node.keywords]
    return min(lists, key=len, default=None)


def _kind(value: Any) -> str:
    if isinstance(value, float):
        return "integer" if value.is_integer() else "number"
    kinds = {dict: "object", list: "array", str: "string", int: "integer", bool: "boolean"}
    return kinds.get(type(value), "null")


def _constant(value: Any) -> Type:
    if isinstance(value, dict | list):
        return types.Map(ANY) if isinstance(value, dict) else types.Array(ANY)
    return types.NULL if value is None else types.Constant(json.dumps(value))


def _tag(alternative: Node) -> str:
    """The constant that tells an object from the other alternatives, if it has one."""
    members = alternative.get("properties", {}).values()
    tags = (values[0] for each in members if len(values := _values((each,)) or []) == 1)
    return next((tag for tag in tags if isinstance(tag, str)), "")
