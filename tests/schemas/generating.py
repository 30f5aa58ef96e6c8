"""Seeded schemas, edits of them, and values, made without any of the product's code."""

import copy

DRAFTS = {
    4: "http://json-schema.org/draft-04/schema#",
    6: "http://json-schema.org/draft-06/schema#",
    7: "http://json-schema.org/draft-07/schema#",
    2019: "https://json-schema.org/draft/2019-09/schema",
    2020: "https://json-schema.org/draft/2020-12/schema",
}
KEYS = ["a", "b", "c", "x1"]
TYPES = ["string", "integer", "number", "boolean", "null", "array", "object"]
PATTERNS = [
    "^[a-z]+$",
    "^[a-z0-9]*$",
    "^a",
    "b$",
    r"\d",
    r"^\w{2,3}$",
    "^(?!ab).",
    r"^\S+$",
    r"\ba",
    "(?<!a)b",
    "(?<=^[a-z]+)1$",
]
SCALARS = [None, True, False, -1, 0, 1, 2, 3, 4, 5, 6, 0.5, 1.5, 2.25, 4.5]
SCALARS += ["", "a", "b", "ab", "abc", "a1", "1", "A", "b a", "abcd", "12345", "é", "a\n"]


def schema(rng, draft, wild):
    """With `wild` it has any keyword anywhere, and without, only what teams usually write."""
    maker = Maker(rng, draft, wild)
    root = maker.of_type("object", 2) if rng.random() < 0.7 else maker.any(2)
    shared = {"part": maker.of_type(rng.choice(TYPES), 1)}
    if rng.random() < 0.2:
        shared["whenFailed"] = {"required": [rng.choice(KEYS)]}
    return {"$schema": DRAFTS[draft], **root, "definitions": shared}


class Maker:
    def __init__(self, rng, draft, wild):
        self.rng, self.draft, self.wild = rng, draft, wild

    def any(self, depth):
        rng, roll = self.rng, self.rng.random()
        if roll < 0.15:
            return {"enum": rng.sample(SCALARS[3:], rng.randint(1, 3))}
        if roll < 0.3 and depth:
            return {rng.choice(["anyOf", "oneOf"]): [self.any(depth - 1) for _ in range(2)]}
        if roll < 0.35 and depth:
            return {"oneOf": [self.tagged(tag, depth) for tag in "pqr"]}
        if roll < 0.4 and depth:
            return {"oneOf": [self.closed(key, depth) for key in KEYS[:3]]}
        return self.of_type(rng.choice(TYPES + ["object", "array"] * depth), depth)

    def member(self, depth):
        if self.rng.random() < 0.2:
            return {"$ref": self.rng.choice(["#", "#/definitions/part"])}
        return self.any(max(0, depth - 1)) if depth else {"type": self.rng.choice(TYPES)}

    def tagged(self, tag, depth):
        members = {"c": {"enum": [tag]}, "a": self.member(depth - 1)}
        return {"type": "object", "required": ["c"], "properties": members}

    def closed(self, key, depth):
        members = {"required": [key], "properties": {key: self.member(depth - 1)}}
        return {"type": "object", **members, "additionalProperties": False}

    def of_type(self, name, depth):
        made = {"type": name}
        for _ in range(self.rng.randint(0, 3)):
            made |= self.keyword(name, depth)
        return made

    def keyword(self, name, depth):
        rng, small = self.rng, self.rng.randint(0, 4)

        def keys():
            return rng.sample(KEYS, rng.randint(1, 2))

        def member():
            return self.member(depth)

        def beside():
            return self.keyword(name, max(0, depth - 1))

        tuples = "prefixItems" if self.draft == 2020 else "items"
        usual = {
            "string": {"minLength": small, "maxLength": small, "pattern": rng.choice(PATTERNS)},
            "array": {"items": member, "minItems": small // 2, "maxItems": small},
            "object": {
                "properties": lambda: {key: member() for key in [*keys(), *keys()]},
                "required": keys,
                "additionalProperties": rng.choice([False, False, member]),
            },
        }.get(name, {"minimum": small, "maximum": small, "multipleOf": rng.choice([2, 3, 0.5])})
        rare = {
            "array": {
                "uniqueItems": True,
                "contains": member,
                "maxContains": small // 2,
                "minContains": small // 2,
                tuples: lambda: [member(), member()],
                "additionalItems": False,
                "unevaluatedItems": rng.choice([False, member]),
                "enum": [[], [1], ["a", 1]],
            },
            "object": {
                "patternProperties": lambda: {rng.choice(PATTERNS): member()},
                "propertyNames": {"maxLength": 1},
                "minProperties": small // 2,
                "maxProperties": small,
                "dependencies": lambda: {"a": keys()},
                "dependentRequired": lambda: {"b": keys()},
                "dependentSchemas": lambda: {"b": beside()},
                "unevaluatedProperties": rng.choice([False, member]),
                "const": {"a": 1},
            },
        }.get(name, {"exclusiveMinimum": small} if self.draft > 4 else {})
        if self.wild and rng.random() < 0.15:
            if rng.random() < 0.4:
                return {"if": beside(), "then": beside(), "else": beside()}
            keyword = rng.choice(["not", "allOf", "anyOf", "oneOf"])
            return {keyword: beside() if keyword == "not" else [beside(), beside()]}
        keyword, stated = rng.choice([*(usual | rare if self.wild else usual).items()])
        return {keyword: stated() if callable(stated) else copy.deepcopy(stated)}


def subschemas(node):
    yield node
    for keyword, part in node.items():
        if keyword in ("properties", "patternProperties", "definitions", "dependentSchemas"):
            part = [*part.values()]
        if keyword not in ("enum", "const", "dependencies", "dependentRequired"):
            for each in part if isinstance(part, list) else [part]:
                yield from subschemas(each) if isinstance(each, dict) else ()


def edited(rng, original, draft, wild):
    """A copy with one or two edits."""
    changed, maker = copy.deepcopy(original), Maker(rng, draft, wild)
    for _ in range(rng.randint(1, 2)):
        node = rng.choice([each for each in subschemas(changed) if "$ref" not in each])
        own = [keyword for keyword in node if keyword not in ("$schema", "definitions")]
        keyword, roll = rng.choice(own or ["type"]), rng.random()
        stated = node.get(keyword)
        if roll < 0.2:
            node.pop(keyword, None)
        elif roll < 0.5 or stated is None:
            node |= maker.keyword(str(node.get("type", rng.choice(TYPES))), 1)
        elif keyword == "type":
            node["type"] = rng.sample(TYPES, 2)
        elif keyword == "properties":
            key = rng.choice(KEYS)
            _ = stated.pop(key) if key in stated else stated.setdefault(key, maker.member(1))
        elif isinstance(stated, list) and len(stated) > 1 and roll < 0.8:
            stated.pop(rng.randrange(len(stated)))
        elif keyword in ("anyOf", "oneOf", "enum"):
            stated.append(f"new {len(stated)} {roll}" if keyword == "enum" else maker.any(1))
        elif keyword == "pattern":
            node[keyword] = rng.choice(PATTERNS)
        elif type(stated) is int:
            node[keyword] = max(1, stated + rng.choice([-1, 1]))
    return changed


def reworded(rng, node):
    """The same schema, reordered and described."""
    node = copy.deepcopy(node)
    for each in [*subschemas(node)]:
        for keyword in ("required", "enum", "anyOf", "oneOf", "allOf"):
            rng.shuffle(each.get(keyword, []))
        for holder in (each, each.get("properties", {})):
            items = rng.sample([*holder.items()], len(holder))
            holder.clear()
            holder.update(items)
        each["description"] = f"Reworded {rng.random()}."
    return node


def value(rng, depth=2):
    roll = rng.random()
    if roll < 0.4 and depth:
        made = {key: value(rng, depth - 1) for key in rng.sample([*KEYS, "zz"], rng.randint(0, 3))}
        return made | ({"c": rng.choice("pqr")} if roll < 0.08 else {})
    if roll < 0.6 and depth:
        return [value(rng, depth - 1) for _ in range(rng.randint(0, 4))]
    return rng.choice(SCALARS)
