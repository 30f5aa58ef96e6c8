"""Random schemas of every draft: the problems are those that docs/evidence.md states."""

import random
from itertools import takewhile

import jsonschema
import pytest

from outcome_contract import Checker
from outcome_contract.checking.evidence.loading import load_bundle
from tests.support.evidence import record

ROUNDS = 200
SECRET = "hunter2"
DRAFTS = [getattr(jsonschema, f"Draft{n}Validator") for n in (4, 6, 7, 201909, 202012)]
STATED = {
    "type": ["string", "integer", "object", "array", ["null", "number"]],
    "enum": [[1, "a"], [True, None], [[], {}]],
    "const": [0, "a", False],
    "required": [["a"], ["a", "b"]],
    "pattern": ["^a", "[0-9]$"],
    "uniqueItems": [True],
    "dependentRequired": [{"a": ["b"]}],
    "dependencies": [{"a": ["b"]}, {"a": {"required": ["b"]}}],
} | {
    keyword: [1, 2]
    for keyword in ("minimum", "exclusiveMaximum", "multipleOf", "maxLength", "minItems")
}
ONE = ["items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else"]
ONE += ["additionalItems", "unevaluatedProperties", "unevaluatedItems"]
MANY = ["allOf", "anyOf", "oneOf", "prefixItems", "items"]
NAMED = ["properties", "patternProperties", "dependentSchemas"]


def schema(rng, depth):
    def part():
        return rng.random() < 0.5 if rng.random() < 0.1 else schema(rng, depth - 1)

    if depth < 2 and rng.random() < 0.1:
        return {"properties": {"b": {"$ref": "#"}}}
    made = {keyword: rng.choice(STATED[keyword]) for keyword in rng.sample(list(STATED), 1)}
    for keyword in rng.sample(ONE + MANY + NAMED, rng.randint(0, 2) if depth else 0):
        if keyword in NAMED:
            made[keyword] = {key: part() for key in rng.sample(["a", "b", "7", ""], 2)}
        else:
            made[keyword] = [part(), part()] if keyword in MANY else part()
    return made


def value(rng, depth):
    kind = rng.randrange(3 if depth else 1)
    if kind == 0:
        return rng.choice([None, True, False, 0, 1, 2.5, "a", SECRET])
    keys = rng.sample(["a", "b", "7", "", SECRET], rng.randint(0, 3))
    members = {key: value(rng, depth - 1) for key in keys}
    return members if kind == 1 else list(members.values())


def faults(check, made, value, path=()):
    """Step 2 of the statement, on jsonschema's verdicts: each fault's path and keyword."""
    if isinstance(made, bool):
        return [] if made else [(path, "false")]
    if "$ref" in made:
        return faults(check, check.schema, value, path)
    found = []
    for keyword, stated in made.items():
        if not list(check.VALIDATORS.get(keyword, lambda *_: ())(check, stated, value, made) or ()):
            continue
        parts = applied(check, made, keyword, value)
        if keyword in ("anyOf", "oneOf"):
            each = [faults(check, part, value, path) for part in stated]
            meant = [one for one in each if not any(rules_out(*fault, len(path)) for fault in one)]
            found += meant[0] if len(meant) == 1 and all(each) else [(path, keyword)]
        elif keyword == "required":
            found += [((*path, key), keyword) for key in stated if key not in value]
        elif parts is None:
            found.append((path, "const" if keyword == "enum" and len(stated) == 1 else keyword))
        for step, part in parts or ():
            inner = value if step is None else value[step]
            found += faults(check, part, inner, path if step is None else (*path, step))
    return found


def rules_out(path, keyword, depth):
    below = len(path) - depth
    return below <= 1 if keyword == "const" else below == 0 and keyword in ("type", "false")


def applied(check, made, keyword, value):
    """The subschemas that a keyword passes on, each with its member; None if it passes none."""
    stated = made[keyword]
    if keyword.startswith("additional") and stated is False:
        return None
    match keyword:
        case "allOf":
            return [(None, part) for part in stated]
        case "if":
            fits = check.evolve(schema=stated).is_valid(value)
            return [(None, made["then" if fits else "else"])]
        case "dependentSchemas" | "dependentRequired" | "dependencies":
            parts = (part for key, part in stated.items() if key in value)
            return [(None, {"required": p} if isinstance(p, list) else p) for p in parts]
        case "properties":
            return [(key, part) for key, part in stated.items() if key in value]
        case "patternProperties":
            return [(key, part) for text, part in stated.items() for key in value if text in key]
        case "additionalProperties":
            rest = (key for key in value if key not in made.get("properties", ()))
            patterns = made.get("patternProperties", ())
            return [(key, stated) for key in rest if not any(text in key for text in patterns)]
        case "items" | "prefixItems" if isinstance(stated, list):
            return list(enumerate(stated[: len(value)]))
        case "items" | "additionalItems":
            before = "items" if keyword == "additionalItems" else "prefixItems"
            start = len(made.get(before, ())) if before in check.VALIDATORS else 0
            return [(index, stated) for index in range(start, len(value))]
    return None


def stated_pointers(check, named, evidence):
    return sorted(
        {
            "/".join(
                ["/evidence", *map(str, takewhile(lambda s: s in named or type(s) is int, path))]
            )
            for path, _ in faults(check, check.schema, evidence)
        }
    )


@pytest.mark.parametrize("draft", DRAFTS)
def test_the_problems_are_the_stated_ones(draft):
    rng, counts = random.Random(draft.__name__), set()
    for _ in range(ROUNDS):
        made = schema(rng, 2) | {"$schema": draft.META_SCHEMA["$schema"]}
        if not draft(draft.META_SCHEMA).is_valid(made):
            continue
        # The old keyword is enforced in every draft, where jsonschema has dropped it.
        old = {"dependencies": jsonschema.Draft7Validator.VALIDATORS["dependencies"]}
        check = jsonschema.validators.extend(draft, old)(
            {k: made[k] for k in made if k != "$schema"}
        )
        checker = Checker(evidence_schemas={"mail/send": made})
        named = set(load_bundle("mail/send", made).keys)
        for evidence in (value(rng, 3) for _ in range(10)):
            problems = checker.validate(record(evidence)).problems
            pointers = sorted(problem.pointer for problem in problems)
            assert pointers == stated_pointers(check, named, evidence), (made, evidence)
            assert SECRET not in repr(problems), (made, evidence)
            counts.add(min(len(problems), 2))
    assert counts == {0, 1, 2}
