"""Fuzz evidence schemas through diff, sample and generate: `python -m tools.fuzz.schemas`.

An input sets keywords in a valid schema. Each reader must refuse the result or finish with it.
"""

import ast
import copy
import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import atheris  # type: ignore[import-not-found, import-untyped, unused-ignore]

with atheris.instrument_imports(include=["outcome_contract", "outcome_contract_codegen"]):
    from outcome_contract.checking import read_project
    from outcome_contract.errors import Refused
    from outcome_contract.project.diff import compare_schemas
    from outcome_contract.project.generate.targets import generate
    from outcome_contract.project.sampling import Samples

_PROJECT = '[evidence]\n[generate]\npython = "a.py"\ntypescript = "a.ts"\ngo = "team"\n'
_DRAFTS = [f"http://json-schema.org/draft-0{number}/schema#" for number in (4, 6, 7)]
_NAMES = ["a", "b", "", "class", "__proto__", "x/y~", "7", "é😀", '"""\\', "*/", "\n\0"]
_NUMBERS = [0, 1, 3, -1, 0.1, 2.0, 1e-320, 1e308, 2**53 + 1, 10**30]
_PATTERNS = [
    "",
    "^a+$",
    r"^\p{L}{2,}\b",
    "(?=a)b",
    r"(a)\1",
    "[^]",
    "[]",
    "a{999}",
    "`/$",
    "(",
    "😀",
]
_TYPES = ["object", "array", "string", "integer", "number", "null", ["boolean", "string"]]
_PARTS = [True, False, {}, {"$ref": "#"}, *({"type": each} for each in _TYPES)]
_VALUES: list[Any] = [None, True, [], {"a": [1]}, *_NAMES, *_NUMBERS]
#: What each group of keywords may be set to.
_CHOICES: dict[str, list[Any]] = {
    "type": _TYPES,
    "const default": _VALUES,
    "enum": [[], _VALUES, *([each] for each in _VALUES)],
    "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf": [True, *_NUMBERS],
    "minLength maxLength minItems maxItems minProperties maxProperties minContains": _NUMBERS,
    "pattern": _PATTERNS,
    "title description $anchor $id format": ["date-time", *_NAMES],
    "$ref": ["#", "#/$defs/a", "#/properties/a", "#/properties", "#a", "b.schema.json"],
    "$schema": [*_DRAFTS, "https://json-schema.org/draft/2019-09/schema"],
    "uniqueItems": [True],
    "required": [[name] for name in _NAMES],
    "dependentRequired dependencies": [{"a": [name]} for name in _NAMES],
    "not if then else items contains additionalItems additionalProperties": _PARTS,
    "propertyNames unevaluatedItems unevaluatedProperties": _PARTS,
    "allOf anyOf oneOf prefixItems items": [[part, {"type": "object"}] for part in _PARTS],
    "properties $defs dependentSchemas": [{name: {}} for name in ["whenFailed", *_NAMES]],
    "patternProperties": [{pattern: {}} for pattern in _PATTERNS],
}
_KEYWORDS = [(word, values) for words, values in _CHOICES.items() for word in words.split()]


def _versions(raw: bytes) -> tuple[Any, Any]:
    """A schema before and after its last edit."""
    source = atheris.FuzzedDataProvider(raw)
    places: list[dict[str, Any]] = [{}, {"type": "string"}, {}]
    places[0] |= {"type": "object", "properties": {"a": places[1]}, "$defs": {"a": places[2]}}
    before = copy.deepcopy(places[0])
    for _ in range(min(source.remaining_bytes() // 3, 8)):
        before = copy.deepcopy(places[0])
        keyword, values = source.PickValueInList(_KEYWORDS)
        value = copy.deepcopy(source.PickValueInList(values))
        source.PickValueInList(places)[keyword] = value
        inner = [*value.values()] if isinstance(value, dict) else value
        parts = [value] if value in _PARTS else inner if isinstance(inner, list) else []
        places += [part for part in parts if isinstance(part, dict)]
    return before, places[0]


def check(raw: bytes, folder: Path) -> None:
    old, new = _versions(raw)
    (folder / "evidence/a/b.schema.json").write_text(json.dumps(new))
    project = read_project(folder / "outcomes.toml")
    with suppress(Refused):
        json.dumps([change.as_json() for change in compare_schemas("a/b", old, new)])
    with suppress(Refused):
        Samples("operation-outcome", settings=project.settings()).value(Random(raw))
    with suppress(Refused):
        generate(project)
        ast.parse((folder / "a.py").read_bytes())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "evidence/a").mkdir(parents=True)
        Path(scratch, "outcomes.toml").write_text(_PROJECT)
        atheris.Setup(sys.argv, lambda raw: check(raw, Path(scratch)))
        atheris.Fuzz()
