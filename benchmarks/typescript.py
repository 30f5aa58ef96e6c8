"""The npm package's `validateJson`, beside a bare JSON.parse and Ajv that check shape alone."""

import gzip
import json
import random
import tempfile
from pathlib import Path

from benchmarks.measure import COMPARED, HERE, node_modules, scaled, table, versus
from codegen.source import Source
from tests.generate.projects import compile_typescript, generated
from tests.support import documents
from tests.typescript.package import TOOLS, install, run

TARGET = 0.9
STEP = {
    "type": "object",
    "required": ["name", "s"],
    "additionalProperties": False,
    "properties": {"name": {"type": "string", "maxLength": 500}, "s": {"type": "number"}},
}
#: Each has a bound of its own, so that no two share their code.
EVIDENCE = {
    f"build/step{number}": {
        "type": "object",
        "required": ["steps"],
        "properties": {"steps": {"type": "array", "maxItems": 100 + number, "items": STEP}},
    }
    for number in range(50)
}


def workloads(rng):
    """Yields a description, a contract, and the texts to check."""

    def texts(count, make):
        return [documents.text_of(make(rng)).decode() for _ in range(count)]

    def with_evidence(rng):
        steps = [_step(rng) for _ in range(70)]
        return documents.operation(rng) | {"evidence": {"steps": steps}}

    yield "Operation outcome", "operation-outcome", texts(300, documents.operation)
    heavy = texts(30, with_evidence)
    yield "Operation outcome, much evidence with emoji", "operation-outcome", heavy
    # An engine keeps such text at a byte a character, and measures it several times as fast.
    plain = [text.encode("ascii", "ignore").decode() for text in heavy]
    yield "Operation outcome, much evidence in ASCII", "operation-outcome", plain
    yield "Action outcome", "action-outcome", texts(200, documents.action)
    yield "Tree of 30 Segments", "segment", texts(10, documents.segment)
    yield "Analysis of 5,000 Segments", "analysis", texts(1, lambda r: documents.analysis(r, 5000))
    journal = documents.lines_of(documents.journal(rng, 5000)).decode()
    yield "Journal of 5,000 entries", "journal", [journal]


def team_workloads(rng):
    """Yields a description and the texts to check, under 50 evidence schemas."""
    for work, steps in (("Generated module", 2), ("Generated module, much evidence", 70)):
        records = [
            documents.operation(rng)
            | {"capability": "build", "operation": f"step{number}"}
            | {"evidence": {"steps": [_step(rng) for _ in range(steps)]}}
            for number in range(len(EVIDENCE))
        ]
        yield work, [documents.text_of(record).decode() for record in records]


def _step(rng):
    return {"name": documents.sentence(rng), "s": rng.random()}


def speeds(project):
    source = Source(HERE.parent)
    schemas = {name: source.flat(name) for name in source.documents}

    def race(work, module, contract, texts, evidence):
        job = {"contract": contract, "texts": texts, "schemas": schemas, "evidence": evidence}
        command = ["node", HERE / "typescript_race.mjs", module.as_uri(), str(scaled(2500) / 1000)]
        printed = run(*command, cwd=HERE, stdin=json.dumps(job))
        size = sum(len(text.encode()) for text in texts) / len(texts)
        return versus(f"{work}, {_size(size)}", *json.loads(printed), TARGET)

    for work, contract, texts in workloads(random.Random(1)):
        yield race(work, project.installed / "dist/index.js", contract, texts, {})
    generated(project.folder, {f"{name}.schema.json": each for name, each in EVIDENCE.items()})
    compile_typescript(project.folder)
    for work, texts in team_workloads(random.Random(1)):
        yield race(work, project.folder / "outcomes.mjs", "operation-outcome", texts, EVIDENCE)


def sizes(project):
    bundle = (project.installed / "dist/index.js").read_text("utf-8")
    minified = run(TOOLS / ".bin/esbuild", "--minify", "--format=esm", cwd=HERE, stdin=bundle)
    for name, code in (("As shipped", bundle.encode()), ("Minified", minified.encode())):
        yield name, _size(len(code)), _size(len(gzip.compress(code)))


def _size(size):
    unit, scale = ("MB", 1e6) if size >= 1e6 else ("KB", 1e3) if size >= 1e3 else ("B", 1)
    return f"{size / scale:.3g} {unit}"


def main():
    node_modules()
    with tempfile.TemporaryDirectory() as scratch:
        project = install(Path(scratch))
        title = "TypeScript: `validateJson` (shape and meaning) and JSON.parse + Ajv (shape)"
        table(title, COMPARED, speeds(project), peers=["Node", "Ajv"])
        table("TypeScript: the whole bundle", ["Form", "Size", "With gzip"], sizes(project))


if __name__ == "__main__":
    main()
