"""The npm package's `validateJson`, beside a bare JSON.parse and Ajv that check shape alone."""

import gzip
import json
import random
import tempfile
from pathlib import Path

from benchmarks.measure import COMPARED, HERE, node_modules, scaled, table, versus
from codegen.source import Source
from tests.support import documents
from tests.typescript.package import TOOLS, install, run

TARGET = 0.9


def workloads(rng):
    """Yields a description, a contract, and the texts to check."""

    def texts(count, make):
        return [documents.text_of(make(rng)).decode() for _ in range(count)]

    def with_evidence(rng):
        steps = [{"name": documents.sentence(rng), "s": rng.random()} for _ in range(70)]
        return documents.operation(rng) | {"evidence": {"steps": steps}}

    yield "Operation outcome", "operation-outcome", texts(300, documents.operation)
    yield "Operation outcome, much evidence", "operation-outcome", texts(30, with_evidence)
    yield "Action outcome", "action-outcome", texts(200, documents.action)
    yield "Tree of 30 Segments", "segment", texts(10, documents.segment)
    yield "Analysis of 5,000 Segments", "analysis", texts(1, lambda r: documents.analysis(r, 5000))
    journal = documents.lines_of(documents.journal(rng, 5000)).decode()
    yield "Journal of 5,000 entries", "journal", [journal]


def speeds(project):
    source = Source(HERE.parent)
    schemas = {name: source.flat(name) for name in source.documents}
    seconds = str(scaled(4000) / 1000)
    for work, contract, texts in workloads(random.Random(1)):
        job = json.dumps({"contract": contract, "texts": texts, "schemas": schemas})
        bundle = (project.installed / "dist/index.js").as_uri()
        printed = run("node", HERE / "typescript_race.mjs", bundle, seconds, cwd=HERE, stdin=job)
        size = sum(len(text.encode()) for text in texts) / len(texts)
        yield versus(f"{work}, {_size(size)}", *json.loads(printed), TARGET)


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
