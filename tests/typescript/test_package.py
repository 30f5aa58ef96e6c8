"""The packed tarball, as a project of someone else's gets it."""

import json
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from outcome_contract._version import __version__
from tests.support import documents
from tests.support.browser import browser, page  # noqa: F401
from tests.support.programs import ROOT
from tests.typescript.package import PACKAGE, TOOLS, run

TSC = [TOOLS / ".bin/tsc", "--strict", "--target", "es2022"]


@pytest.fixture
def folder(project):
    """A folder in the project, from which the frameworks that the tests use can be imported."""
    made = Path(tempfile.mkdtemp(dir=project.folder))
    (made / "node_modules").mkdir()
    for name in ("hono", "@hono", "@standard-schema", "@types", "undici-types"):
        (made / "node_modules" / name).symlink_to(TOOLS / name)
    return made


def test_it_is_one_module_that_needs_nothing(project):
    manifest = json.loads((project.installed / "package.json").read_text())
    assert manifest["version"] == __version__
    assert [path.name for path in project.installed.parent.glob("[!.]*")] == ["outcome-contract"]
    bundles = sorted(project.installed.rglob("*.js"))
    assert [path.parent.name for path in bundles] == ["cjs", "dist"]
    foreign = r"^import\b|\b(?:import|require|eval|Function)\(|\b(?:process|Buffer)\.|node:"
    assert [re.findall(foreign, path.read_text("utf-8"), re.M) for path in bundles] == [[], []]
    assert (project.installed / "dist/LICENSE").exists()


def test_the_lock_file_names_no_registry():
    lock = json.loads((PACKAGE / "package-lock.json").read_text())
    assert [name for name, entry in lock["packages"].items() if "resolved" in entry] == []


@pytest.mark.usefixtures("project")
def test_the_sources_pass_the_linter():
    run("npm", "run", "lint", cwd=PACKAGE)


@pytest.mark.parametrize(
    ("name", "module", "resolution"),
    [
        ("usage.mts", "nodenext", "nodenext"),
        ("usage.cts", "node16", "node16"),
        ("usage.ts", "esnext", "bundler"),
    ],
)
def test_the_declarations_hold_under_strict(folder, name, module, resolution):
    usage = shutil.copy(Path(__file__).with_name("usage.ts"), folder / name)
    flags = ["--module", module, "--moduleResolution", resolution, "--lib", "es2022"]
    run(*TSC, *flags, "--exactOptionalPropertyTypes", "--noEmit", usage, cwd=folder)


@pytest.mark.parametrize("manual", ["docs/typescript.md", "typescript/README.md"])
def test_examples_compile_and_print_what_their_comments_say(folder, manual):
    examples = re.findall(r"^```ts\n(.*?)^```$", (ROOT / manual).read_text("utf-8"), re.M | re.S)
    files = {folder / f"example{index}.mts": code for index, code in enumerate(examples)}
    for path, code in files.items():
        path.write_text(code, "utf-8")
    run(*TSC, "--module", "nodenext", "--skipLibCheck", *files, cwd=folder)
    for path, code in files.items():
        printed = run("node", path.with_suffix(".mjs"), cwd=folder)
        assert printed.splitlines() == re.findall(r"(?:^| )// (.*)", code, re.M)


def test_a_bundler_keeps_only_what_is_imported(project):
    entry = 'export { outcomeExit } from "outcome-contract";'
    flags = ["--bundle", "--minify", "--format=esm"]
    assert len(run(TOOLS / ".bin/esbuild", *flags, cwd=project.folder, stdin=entry)) < 1000


def test_the_example_consumer_reads_what_the_example_producer_wrote(folder):
    team = shutil.copytree(ROOT / "examples/team", folder / "team")
    run(sys.executable, team / "producer/produce.py", journal := team / "night.jsonl", cwd=team)
    run(TOOLS / ".bin/tsc", cwd=team / "consumer")
    printed = run("node", "dist/consume.js", journal, cwd=team / "consumer")
    assert printed == "release of 1.4.0 to eu and us succeeded\nmail failed: timed_out\n"
    assert printed in (ROOT / "docs/sharing.md").read_text("utf-8")


def test_it_validates_in_chromium_and_in_a_worker(project, page):  # noqa: F811
    tree = documents.segment(random.Random(1), 3)
    operation = documents.text_of(documents.operation(random.Random(1)) | {"evidence": "deep"})
    deep = operation.decode().replace('"deep"', "[" * 100_000 + "]" * 100_000)
    texts = [json.dumps(tree), json.dumps(tree | {"id": "S1"}), '{"a": 1,}', deep]
    check = f"""import {{ validateJson }} from "/index.js";
        export const codes = {json.dumps(texts)}.map((text) =>
          validateJson(new TextEncoder().encode(text)).problems.map((problem) => problem.code));"""
    show = 'document.body.append(Object.assign(document.createElement("p"), { textContent: %s }))'
    files = {
        "/": '<!doctype html><body><script type="module" src="/page.js"></script>',
        "/index.js": (project.installed / "dist/index.js").read_text("utf-8"),
        "/page.js": f"""{check} {show % "JSON.stringify(codes)"};
            new Worker("/worker.js", {{ type: "module" }}).onmessage = (e) => {show % "e.data"};""",
        "/worker.js": f"{check} postMessage(JSON.stringify(codes));",
    }

    def serve(route):
        path = route.request.url.removeprefix("http://localhost")
        kind = "text/html" if path == "/" else "text/javascript"
        policy = {"Content-Security-Policy": "script-src 'self'"}
        route.fulfill(body=files.get(path, ""), content_type=kind, headers=policy)

    page.context.route("**/*", serve)  # every request is answered here, and none leaves
    page.goto("http://localhost/")
    page.locator("p").nth(1).wait_for()
    expected = [[], ["segment.id"], ["json.syntax"], ["operation.evidence-values"]]
    assert [json.loads(text) for text in page.locator("p").all_inner_texts()] == [expected] * 2
