"""Seeded evidence schemas over every keyword that generated code enforces, and values for them."""

import json

#: Awkward in some language, or in a pointer.
KEYS = [
    *("a", "b", "kind", "class", "str", "__proto__", "constructor"),
    *("x/y~", "7", "07", "é", "a b", ""),
]
STRAY = "SECRET-KEY"
TEXTS = [
    *("", "a", "ab", "abc", "A1", "12", "٣", "😀😀"),
    *("a\n", "a\r", "a b", "é", "\ud83d", "SECRET"),
]
NUMBERS = [0, 1, 2, 3, -1, 1.0, 0.3, 1.5, 2.5, 10, 19.99, 1e21, -0.0, 1e-7]
SCALARS = [None, True, False, *TEXTS, *NUMBERS]
PATTERNS = ["^a", "^[a-z]+$", r"^\d+$", r"^\w*$", "^.{2}$", r"\s", r"a\b", r"^\p{L}+$", r"[^\Wb]"]
LOOKAROUNDS = [r"^(?!a)\w+$", r"(?<=a)."]
TYPES = ["object", "array", "string", "integer", "number", "boolean", "null"]
DRAFT_7 = "http://json-schema.org/draft-07/schema#"
SHARED = {
    "$defs": {
        "Count": {"type": "integer", "minimum": 0},
        "Tree": {
            "type": "object",
            "required": ["a"],
            "properties": {
                "a": {"$ref": "#/$defs/Count"},
                "b": {"type": "array", "items": {"$ref": "#/$defs/Tree"}},
            },
        },
    }
}


class Maker:
    """Makes one schema. Without `lookarounds`, RE2 can run its patterns."""

    def __init__(self, rng, lookarounds=True):
        self.rng, self.old = rng, rng.random() < 0.25
        self.patterns = PATTERNS + LOOKAROUNDS * lookarounds
        self.section = "definitions" if self.old else "$defs"

    def root(self):
        parts = {"Part": self.schema(2, inside=False, refs=False), "Node": self.object(2)}
        for name in self.some(["whenSucceeded", "whenFailed", "whenCancelled"], 2):
            parts[name] = self.object(1)
            parts[name].pop("additionalProperties", None)
        root = self.object(3) if self.rng.random() < 0.6 else self.schema(3, inside=False)
        root = root if isinstance(root, dict) else {}
        return root | {self.section: parts} | ({"$schema": DRAFT_7} if self.old else {})

    def some(self, choices, most):
        return self.rng.sample(choices, self.rng.randint(0, most))

    def maybe(self, chance, **makers):
        return {key: make() for key, make in makers.items() if self.rng.random() < chance}

    def schema(self, depth, inside=True, refs=True):
        """`inside` says that it is for a member, and so may refer to what holds it."""
        rng = self.rng
        kinds = ["string", "number", "choice", "types", *["ref"] * refs]
        kinds += ["object", "object", "array", "union", "logic"] * (depth > 0)
        if rng.random() < 0.04:
            return rng.random() < 0.5
        match rng.choice(kinds):
            case "ref":
                own = [f"#/{self.section}/{name}" for name in ("Part", "Node")]
                shared = [f"../_shared.json#/$defs/{name}" for name in SHARED["$defs"]]
                beside = self.maybe(0.15, required=lambda: ["b"], maxLength=lambda: 1)
                return {"$ref": rng.choice([*own, *shared, *["#"] * inside])} | beside
            case "union":
                return self.union(depth, inside, refs)
            case "logic":
                keywords = rng.choice([["not"], ["if", "then"], ["if", "then", "else"], ["allOf"]])
                made = {keyword: self.schema(depth - 1, inside, refs) for keyword in keywords}
                if "allOf" in made:
                    made["allOf"] = [made["allOf"], self.schema(depth - 1, inside, refs)]
                return made
            case "object" | "array" as kind:
                return getattr(self, kind)(depth)
            case kind:
                return self.scalar(kind)

    def scalar(self, kind):
        rng, whole = self.rng, [each for each in SCALARS if each != "\ud83d" and each != "SECRET"]
        if kind == "types":
            return {"type": rng.sample(TYPES, rng.randint(1, 3))}
        if kind == "choice":
            choices = rng.sample([*whole, [1], {"a": 1, "b": [True]}], rng.choice([1, 2, 3, 12]))
            return {"const": choices[0]} if rng.random() < 0.3 else {"enum": choices}
        if kind == "string":
            size, pattern = lambda: rng.randint(0, 3), lambda: rng.choice(self.patterns)
            return {"type": kind} | self.maybe(
                0.35, minLength=size, maxLength=size, pattern=pattern
            )
        bounds = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
        made = self.maybe(0.2, **dict.fromkeys(bounds, lambda: rng.choice(NUMBERS)))
        made |= self.maybe(0.3, multipleOf=lambda: rng.choice([2, 0.1, 0.01, 1.5]))
        return {"type": rng.choice(["number", "integer"])} | made

    def union(self, depth, inside, refs):
        rng = self.rng
        if rng.random() < 0.5:
            parts = [self.schema(depth - 1, inside, refs) for _ in range(rng.randint(1, 3))]
        else:
            parts = [self.object(depth - 1) for _ in range(2)]
            for part, tag in zip(parts, ("a", "ab"), strict=True):
                part["properties"]["kind"] = rng.choice([{"const": tag}, {"enum": [tag]}])
        base = self.object(0) if rng.random() < 0.15 else {}
        return base | {rng.choice(["anyOf", "oneOf"]): parts}

    def object(self, depth):
        rng, inner = self.rng, lambda: self.schema(depth - 1)
        keys = self.some(KEYS, 4)
        made = {
            "properties": {key: inner() for key in keys},
            "required": self.some(keys, len(keys)),
        }
        made |= self.maybe(0.9, type=lambda: rng.choice(["object", "object", ["object", "null"]]))
        made |= self.maybe(0.4, additionalProperties=lambda: rng.random() < 0.5 and inner())
        needs = ("dependencies",) * 2 if self.old else ("dependentRequired", "dependentSchemas")
        return made | self.maybe(
            0.07,
            minProperties=lambda: 2,
            maxProperties=lambda: 3,
            patternProperties=lambda: {rng.choice(self.patterns): inner()},
            propertyNames=lambda: self.scalar(rng.choice(["string", "choice"])),
            **{needs[0]: lambda: {"a": [rng.choice(KEYS)]}}
            | {needs[1]: lambda: {"b": self.object(0)}},
        )

    def array(self, depth):
        rng, inner = self.rng, lambda: self.schema(depth - 1)
        made = {"type": "array"} | self.maybe(0.8, items=inner)
        if rng.random() < 0.3:
            first, rest = [inner(), inner()], rng.choice([False, True, inner()])
            old = {"items": first, "additionalItems": rest}
            made |= old if self.old else {"prefixItems": first, "items": rest}
        size = lambda: rng.randint(0, 3)  # noqa: E731
        made |= self.maybe(0.2, minItems=size, maxItems=size, uniqueItems=lambda: True)
        made |= self.maybe(0.15, contains=inner)
        counted = "contains" in made and not self.old
        return made | self.maybe(0.4 * counted, minContains=size, maxContains=size)


def value(rng, schema, root, depth=5):
    """A value that often fits the schema, and otherwise misses it narrowly."""
    if not isinstance(schema, dict) or depth == 0 or rng.random() < 0.06:
        return rng.choice([*SCALARS, [], {}, [1, 1.0], {STRAY: 1}, {"b": [True], "a": 1.0}])
    if reference := schema.get("$ref"):
        file, _, pointer = reference.partition("#")
        target = root = SHARED if file else root
        for step in pointer.split("/")[1:]:
            target = target[step]
        return value(rng, target, root, depth - 1)
    if choices := [schema["const"]] if "const" in schema else schema.get("enum"):
        return rng.choice(choices)
    parts = [part for keyword in ("anyOf", "oneOf", "allOf") for part in schema.get(keyword, ())]
    if parts := parts + [
        schema[keyword] for keyword in ("if", "then", "else") if keyword in schema
    ]:
        return value(rng, rng.choice(parts), root, depth)
    kinds = schema.get("type", "object" if "properties" in schema else TYPES)
    match kinds if isinstance(kinds, str) else rng.choice(kinds):
        case "object":
            known, others = schema.get("properties", {}), schema.get("additionalProperties")
            keys = [
                key for key in known if rng.random() < (0.95 if key in schema["required"] else 0.6)
            ]
            keys += [key for key in (rng.choice(KEYS), STRAY) if rng.random() < 0.15]
            return {key: value(rng, known.get(key, others), root, depth - 1) for key in keys}
        case "array":
            items = schema.get("items")
            first = schema.get("prefixItems", items if isinstance(items, list) else [])
            stated = [*first, *[schema.get("additionalItems", items)] * 3][: rng.randint(0, 3)]
            return [value(rng, part, root, depth - 1) for part in stated]
        case "string":
            return rng.choice(TEXTS)
        case "integer" | "number":
            return rng.choice(NUMBERS)
        case kind:
            return None if kind == "null" else rng.random() < 0.5


def record(operation, evidence, result="succeeded", **changes):
    capability, name = operation.split("/")
    return {
        "type": "operation_outcome",
        "id": "e1",
        "parentId": None,
        "operationId": "op-1",
        "timestamp": "2026-08-12T12:00:00Z",
        "capability": capability,
        "operation": name,
        "result": result,
        "durationMs": 5,
        "evidence": evidence,
        **changes,
    }


def corpus(rng, operations, each, lookarounds=True):
    """The files of an evidence folder, by name, and the JSON texts of records to check."""
    files, texts = {"_shared.json": SHARED}, []
    spoilers = [{"result": "ok"}, {"durationMs": -1}, {"capability": "Bad"}, {"operation": "other"}]
    spoilers += [{"capability": "tool"}, {"capability": "subagent", "operation": "spawn"}]
    for number in range(operations):
        name = f"fuzz/op{number}"
        schema = files[f"{name}.schema.json"] = Maker(rng, lookarounds).root()
        for _ in range(each):
            result = rng.choice(["succeeded", "failed", "cancelled"])
            made = record(name, value(rng, schema, schema), result)
            texts.append(json.dumps(made | (rng.choice(spoilers) if rng.random() < 0.05 else {})))
    return files, texts
