"""Installing from a git URL into an empty folder, by the manual's words, and testing with Jest."""

import json
import re
import shutil

from tests.support.programs import ROOT, need
from tests.typescript.package import PACKAGE, run

JEST = "jest@30.5.2"
TEST = """
const { readFileSync } = require("node:fs");
const { assertValid, InvalidDocument, parseJson } = require("outcome-contract");

test("a file is checked", () => {
  const tree = parseJson(readFileSync("segment.json"), "segment");
  assertValid(tree);
  expect(() => assertValid({ ...tree, id: "S1" })).toThrow(InvalidDocument);
});
"""


def test_the_manifest_for_git_repeats_the_packages():
    own, top = ((folder / "package.json").read_text() for folder in (PACKAGE, ROOT))
    own, top = json.loads(own), json.loads(top.replace("typescript/dist", "dist"))
    assert top.pop("devDependencies").items() < own.pop("devDependencies").items()
    assert top | {"scripts": None} == own | {"scripts": None}


def test_a_commit_installs_and_loads_in_default_jest(tmp_path):
    need("git"), need("npm")
    clone, project = tmp_path / "clone", tmp_path / "project"
    for folder in ("typescript", "generated/typescript"):
        built = shutil.ignore_patterns("node_modules", "dist")
        shutil.copytree(ROOT / folder, clone / folder, ignore=built)
    for name in ("package.json", "LICENSE", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, clone)
    run("git", "init", cwd=clone), run("git", "add", ".", cwd=clone)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run("git", *author, "commit", "--no-gpg-sign", "--message=Test", cwd=clone)
    commit = run("git", "rev-parse", "HEAD", cwd=clone).strip()

    project.mkdir()
    manual = (ROOT / "docs/typescript.md").read_text("utf-8")
    [install] = re.findall(r'^npm install "git.*', manual, re.M)
    script = f"REPOSITORY_URL=$1 COMMIT=$2; {install} --prefer-offline --no-audit {JEST}"
    run("sh", "-c", script, "sh", clone.as_uri(), commit, cwd=project)

    shutil.copy(ROOT / "examples/valid/segment.json", project)
    (project / "tree.test.js").write_text(TEST)
    run(project / "node_modules/.bin/jest", cwd=project)
    imports = 'import { validate } from "outcome-contract"; console.log(validate({}).ok)'
    assert run("node", "--input-type=module", "--eval", imports, cwd=project) == "false\n"
    assert list(project.glob("node_modules/outcome-contract/typescript/dist/types/**/index.d.ts"))
