"""Checking and parsing documents, with no project."""

import gzip
import json
import lzma
from functools import partial

from benchmarks.measure import OUTCOMES, run
from benchmarks.wide.feature import API, Feature, Input, lines, shuffled
from benchmarks.wide.journals import JOURNAL
from outcome_contract import (
    Checker,
    dumps,
    parse,
    parse_json,
    validate,
    validate_file,
    validate_json,
)
from outcome_contract.project.sampling.documents import leaf
from outcome_contract.pydantic import Segment
from tests.support import documents
from tests.support.documents import operation, sentence


def segments(root):
    yield root
    for child in root["children"]:
        yield from segments(child)


def flat_tree(rng, size):
    return leaf(rng, "S0") | {"children": [leaf(rng, f"S0.{n}") for n in range(size - 1)]}


def _tree(given, rng, shape=documents.segment, **goal):
    root = shape(rng, given.size)
    for segment in segments(root):
        segment["goal"] |= {"text": sentence(rng, 2, 40), **goal}
    return json.dumps(shuffled(root, rng), indent=1)


def _action(given, rng):
    rows = [{"name": sentence(rng), "score": rng.random()} for _ in range(given.size)]
    return json.dumps(documents.action(rng) | {"rows": rows})


def _outcomes(given, rng, **changes):
    some = [shuffled(operation(rng) | changes, rng) for _ in range(min(given.size, 1000))]
    return lines(rng.choices(some, k=given.size))


def _packed(compress, given, rng):
    given.path.write_bytes(compress(_outcomes(given, rng).encode()))


def _stray_keys(given, rng):
    return json.dumps(operation(rng) | {f"stray{n}": n for n in range(given.size)})


def _old_files(given, rng):
    """A folder of faulty files, and a baseline that accepts them."""
    for number in range(given.size):
        (path := given.path / f"{number // 50}/{number}.jsonl").parent.mkdir(
            parents=True, exist_ok=True
        )
        path.write_text(lines(operation(rng) | {"result": "ok"} for _ in range(3)))
    run(OUTCOMES, "validate", given.path, "--write-baseline=baseline.json", cwd=given.home)


TREE = Input("tree.json", "Segments", 5, 500, _tree)
BAD_TREE = Input("bad.json", "bad Segments", 5, 200, partial(_tree, kind="plan"))
BAD_FLAT = Input("flat.json", "bad siblings", 5, 200, partial(_tree, shape=flat_tree, kind="plan"))
ACTION = Input("action.json", "rows", 1, 5000, _action)
STRAY_KEYS = Input("stray.json", "keys", 1, 500, _stray_keys)
LINES = Input("lines.jsonl", "lines", 10, 2000, _outcomes)
GZIP = Input("lines.jsonl.gz", "lines", 10, 2000, partial(_packed, gzip.compress))
XZ = Input("lines.jsonl.xz", "lines", 10, 2000, partial(_packed, partial(lzma.compress, preset=0)))
BAD_LINES = Input("bad.jsonl", "bad lines", 10, 1000, partial(_outcomes, result="ok"))
SCRAPS = Input("scraps.json", "numbers", 10, 20_000, lambda given, rng: str([1] * given.size))
OLD_FILES = Input("old", "bad files", 2, 100, _old_files)


def everywhere(name, input, function, argument, **more):
    """Validating by four interfaces. `argument` is the one that HTTP and MCP take the input in."""

    def arguments(given):
        return {argument: given.text if argument == "text" else given.value}

    return Feature(
        name,
        input,
        Python=function,
        CLI=lambda g: ["validate", g.path],
        HTTP=lambda g: (f"{API}/validate", arguments(g)),
        MCP=lambda g: ("validate_document", arguments(g)),
        **more,
    )


def _as_json(given):
    return partial(validate_json, given.path.read_bytes())


def _as_file(given):
    return partial(validate_file, given.path)


def _checker(given):
    check, texts = Checker("operation-outcome").validate_json, given.path.read_bytes().splitlines()
    return lambda: [check(text) for text in texts]


def _command(name, input, *options, **more):
    return Feature(name, input, CLI=lambda g: ["validate", g.path, *options], **more)


def _models(name, input, in_go):
    yield Feature(
        f"parse {name}",
        input,
        Python=lambda g: partial(parse_json, g.path.read_bytes()),
        TypeScript="parseJson(text)",
        Go=f"parsed(oc.{in_go}(text))",
    )
    yield Feature(f"dumps {name}", input, Python=lambda g: partial(dumps, parse_json(g.text)))


VALID = {"TypeScript": "validateJson(text).ok", "Go": "oc.Validate(text, oc.Detect).OK"}
INVALID = {language: f"!{valid}" for language, valid in VALID.items()}

FEATURES = [
    everywhere("validate a tree", TREE, _as_json, "document", **VALID),
    everywhere("invalid tree", BAD_TREE, _as_json, "document", exit=3, **INVALID),
    Feature("invalid flat tree", BAD_FLAT, Python=_as_json, **INVALID),
    Feature("unknown keys", STRAY_KEYS, Python=_as_json, **INVALID),
    everywhere("validate lines", LINES, _as_file, "text"),
    everywhere("invalid lines", BAD_LINES, _as_file, "text", exit=3),
    Feature("a Checker, line by line", LINES, Python=_checker),
    _command("gzip", GZIP, Python=_as_file),
    _command("xz", XZ, Python=_as_file),
    Feature("validate a journal", JOURNAL, Python=_as_json, **VALID),
    Feature("a journal of scraps", SCRAPS, Python=lambda g: partial(validate, g.value, "journal")),
    Feature("validate outcome/1", ACTION, Python=_as_json, **VALID),
    Feature("validate a value", TREE, Python=lambda g: partial(validate, g.value)),
    Feature("pydantic", TREE, Python=lambda g: partial(Segment.model_validate, g.value)),
    Feature("parse a value", ACTION, Python=lambda g: partial(parse, g.value)),
    *_models("a tree", TREE, "ParseSegment"),
    *_models("a journal", JOURNAL, "ParseJournal"),
    *(
        _command(f"format {name}", BAD_LINES, f"--format={name}", "--max-problems=100000", exit=3)
        for name in ("text", "json", "github", "sarif", "junit")
    ),
    _command("write a baseline", OLD_FILES, "--write-baseline=baseline.json"),
    _command("use a baseline", OLD_FILES, "--baseline=baseline.json"),
]
