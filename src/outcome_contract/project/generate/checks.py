"""A schema as the steps that check a value. What no step enforces is refused."""

from collections.abc import Iterator
from typing import Any

from outcome_contract._text import show
from outcome_contract.checking.evidence.patterns import Pattern, Unportable, read_pattern
from outcome_contract.project.generate import model, wording
from outcome_contract.project.generate.model import Check, Step, Test, Unsupported
from outcome_contract.project.generate.nodes import Node
from outcome_contract_codegen.naming import Names

#: The keywords that only state a bound, by the type of value that they judge.
_BOUNDS = {
    "string": ("minLength", "maxLength"),
    "number": ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    "array": ("minItems", "maxItems", "uniqueItems"),
    "object": ("minProperties", "maxProperties"),
}
KEYWORDS = {
    *(keyword for keywords in _BOUNDS.values() for keyword in keywords),
    *("type", "enum", "const", "pattern", "required", "dependentRequired", "dependentSchemas"),
    *("properties", "patternProperties", "additionalProperties", "propertyNames"),
    *("items", "prefixItems", "contains", "minContains", "maxContains"),
    *("$ref", "allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
}
_FIXES = {
    "nullable": 'add "null" to its type; nullable is OpenAPI\'s, and no validator here reads it',
    "unevaluatedProperties": "list the keys in one object, with additionalProperties",
    "unevaluatedItems": "use items",
    "$dynamicRef": "use $ref",
    "$recursiveRef": "use $ref",
}
_ANYTHING = Node("")


def compile_checks(roots: dict[str, dict[str, Node]]) -> model.Checks:
    """`roots` holds, by operation, its schema under "" and any further one under each result."""
    compiler = _Compiler()
    entries = {
        key: {result: compiler.check(node, f"{key} When {result}") for result, node in each.items()}
        for key, each in roots.items()
    }
    return model.Checks(compiler.named, entries, compiler.patterns)


class _Compiler:
    def __init__(self) -> None:
        self.named: dict[str, Check] = {}
        self.patterns: dict[Pattern, str] = {}
        self._names = Names()
        self._name_of: dict[Node, str] = {}
        #: The name of each check, by its `repr`: checks for `true` and 1 would compare equal.
        self._name_of_text: dict[str, str] = {}
        self._recursive: set[str] = set()
        self._guards: dict[tuple[Node, bool], Node] = {}
        self.check(_ANYTHING, "Anything")

    def check(self, node: Node, hint: str) -> str:
        """The name of a node's check. Equal checks are one."""
        if node in self._name_of:
            if (name := self._name_of[node]) not in self.named:  # so it is still being built
                self._recursive.add(name)
            return name
        _refuse_unenforced(node)
        name = self._name_of[node] = self._names.claim(node.name or hint)
        steps = {
            "": tuple(self._for_all(node, name)),
            "string": (*_bounds(node, "string"), *self._for_strings(node)),
            "number": tuple(_bounds(node, "number")),
            "array": (*_bounds(node, "array"), *self._for_arrays(node, name)),
            "object": (*_bounds(node, "object"), *self._for_objects(node, name)),
        }
        check = Check({kind: each for kind, each in steps.items() if each}, name in self._recursive)
        name = self._name_of[node] = self._keep(check, name)
        return name

    def _keep(self, check: Check, name: str) -> str:
        """The name that a check goes by, which is another's if that does just the same."""
        if not check.recursive:  # or its own name is already in use
            match [step for steps in check.steps.values() for step in steps]:
                case [model.Also(other)]:
                    return other
            name = self._name_of_text.setdefault(repr(check), name)
        self.named[name] = check
        return name

    def _for_all(self, node: Node, name: str) -> Iterator[Step]:
        if "type" in node.keywords:
            yield _test("type", node.get("type"))
        if "enum" in node.keywords:
            yield _test("enum", node.get("enum"))
        if "const" in node.keywords:
            yield _test("enum", [node.get("const")])
        for part in filter(None, (node.get("$ref"), *node.get("allOf"))):
            yield model.Also(self.check(part, f"{name} Part"))
        for keyword in ("anyOf", "oneOf"):
            if node.get(keyword):
                yield self._choice(keyword, node.get(keyword), name)
        if refused := node.get("not"):
            message = wording.for_keyword("not", refused.keywords)
            yield model.Not(self.check(refused, f"{name} Not"), message)
        if node.get("if"):
            branches = ((node.get(each, _ANYTHING), each) for each in ("if", "then", "else"))
            yield model.If(*(self.check(part, f"{name} {each}") for part, each in branches))

    def _for_strings(self, node: Node) -> Iterator[Step]:
        if source := node.get("pattern"):
            message = wording.for_keyword("pattern", source)
            yield Test("pattern", self._pattern(source, node), message)

    def _for_arrays(self, node: Node, name: str) -> Iterator[Step]:
        for index, part in enumerate(node.get("prefixItems")):
            yield model.Member(index, self.check(part, f"{name} Item"))
        if rest := node.get("items"):
            yield model.Items(len(node.get("prefixItems")), self.check(rest, f"{name} Item"))
        if wanted := node.get("contains"):
            check, message = self.check(wanted, f"{name} Match"), wording.for_keyword("contains", 1)
            yield model.Count(check, True, int(node.get("minContains", 1)), message)
            if "maxContains" in node.keywords:
                yield model.Count(check, False, int(node.get("maxContains")), message)

    def _for_objects(self, node: Node, name: str) -> Iterator[Step]:
        needs = [(None, node.get("required")), *node.get("dependentRequired", {}).items()]
        for given, keys in needs:
            yield from (model.Required(key, wording.for_missing(key, given), given) for key in keys)
        for key, part in node.get("properties", {}).items():
            yield model.Member(key, self.check(part, f"{name} {key}"))
        known, stated = tuple(node.get("properties")), node.get("patternProperties", {})
        patterns = tuple(self._pattern(source, node) for source in stated)
        for pattern in patterns:
            yield model.Matching(pattern, self.check(stated[pattern.source], f"{name} Value"))
        if (rest := node.get("additionalProperties")) and rest.get("type") == []:
            yield model.Closed(known, patterns, wording.for_allowed(known, stated))
        elif rest and (rest.keywords or rest.foreign):
            yield model.Others(known, patterns, self.check(rest, f"{name} Value"))
        if each_key := node.get("propertyNames"):
            yield model.Keys(self.check(each_key, f"{name} Key"))
        for key, part in node.get("dependentSchemas", {}).items():
            present = self.check(Node("", {"required": [key]}), f"{name} Has {key}")
            then = self.check(part, f"{name} With {key}")
            yield model.If(present, then, self.check(_ANYTHING, ""))

    def _choice(self, keyword: str, parts: list[Node], name: str) -> model.Choice:
        guards = [self._guard(part, False) for part in parts]
        alternatives = tuple(
            (self.check(guard, f"{name} Guard"), self.check(part, f"{name} Option"))
            for guard, part in zip(guards, parts, strict=True)
        )
        several = wording.for_several() if keyword == "oneOf" else None
        return model.Choice(alternatives, _no_alternative(keyword, parts), several)

    def _guard(self, node: Node, is_member: bool) -> Node:
        """What is left of a schema when only a value's type and tags are tested.

        A tag is a constant that the value, or one of its own members, must equal.
        """
        if (node, is_member) in self._guards:
            return self._guards[node, is_member]
        kept: dict[str, Any] = {}
        for keyword, value in node.keywords.items():
            if keyword in ("const", "if") or (keyword == "enum" and len(value) == 1):
                kept[keyword] = value
            elif keyword in ("$ref", "then", "else"):
                kept[keyword] = self._guard(value, is_member)
            elif keyword == "allOf":
                kept[keyword] = [self._guard(part, is_member) for part in value]
            elif is_member:
                continue
            elif keyword == "type":
                kept[keyword] = value
            elif keyword in ("items", "additionalProperties"):
                kept[keyword] = self._guard(value, True)
            elif keyword == "prefixItems":
                kept[keyword] = [self._guard(part, True) for part in value]
            elif keyword in ("properties", "patternProperties", "dependentSchemas"):
                inside = keyword != "dependentSchemas"
                kept[keyword] = {key: self._guard(part, inside) for key, part in value.items()}
        return self._guards.setdefault((node, is_member), Node(node.place, kept))

    def _pattern(self, source: str, node: Node) -> Pattern:
        try:
            pattern = read_pattern(source)
        except Unportable as error:
            problem = f"its pattern has {show(str(error))}, which generated code cannot enforce"
            raise Unsupported(node.place, problem, "write the pattern without it") from None
        self.patterns.setdefault(pattern, node.place)
        return pattern


def _refuse_unenforced(node: Node) -> None:
    for keyword, draft in node.foreign.items():
        problem = f"generated code cannot enforce {show(keyword)} in {draft}"
        raise Unsupported(node.place, problem, "set $schema to the draft that it is written in")
    for keyword in sorted(node.keywords.keys() - KEYWORDS):
        problem = f"generated code cannot enforce the keyword {show(keyword)}"
        fix = _FIXES.get(keyword, "remove it, or start its name with x- if it is only a note")
        raise Unsupported(node.place, problem, fix)


def _test(keyword: str, bound: Any) -> Test:
    return Test(keyword, bound, wording.for_keyword(keyword, bound))


def _bounds(node: Node, kind: str) -> Iterator[Test]:
    for keyword in _BOUNDS[kind]:
        if (bound := node.get(keyword, False)) is not False:
            yield _test(keyword, bound)


def _no_alternative(keyword: str, parts: list[Node]) -> str:
    stated = [part.get("$ref") or part for part in parts]
    if all(each.keywords.keys() == {"type"} for each in stated):
        return wording.for_keyword("type", [kind for each in stated for kind in each.get("type")])
    members = [member for each in stated for member in (each, *each.get("properties", {}).values())]
    tags = [member.get("const") for member in members if "const" in member.keywords]
    return wording.for_no_alternative(keyword, tags)
