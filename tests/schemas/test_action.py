"""The steps of action.yml, run as a runner would run them, in a clone of a scratch repository."""

import os
import re
import shutil
import subprocess

import pytest
import yaml

from tests.schemas.repositories import SCHEMA, commit, counted, git, write
from tests.support.evidence import record
from tests.support.programs import OUTCOMES, ROOT, need, outcomes

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
INSTALL, VALIDATE, DIFF, GENERATE = ACTION["runs"]["steps"]
RECORDS = "my records/-one.json"


def run(step, folder, program=OUTCOMES, runner=(), **inputs):
    given = {name: about["default"] for name, about in ACTION["inputs"].items()}
    context = {
        f"inputs.{name}": value for name, value in (given | {"base": "main"} | inputs).items()
    }
    context["steps.install.outputs.outcomes"] = program
    own = {name: context[value.strip("${} ")] for name, value in step.get("env", {}).items()}
    return subprocess.run(
        [need("bash"), "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
        cwd=folder,
        env=os.environ | own | dict(runner),
        capture_output=True,
        text=True,
    )


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    """Its branch `wider` widens a schema, and does not generate again."""
    root = tmp_path_factory.mktemp("origin")
    project = '[evidence]\n[generate]\npython = "made.py"\n'
    write(root, {"outcomes.toml": project, SCHEMA: counted(10), RECORDS: record({"count": 10})})
    assert outcomes("generate", cwd=root).returncode == 0
    commit(root, {})
    git(root, "switch", "--create", "wider")
    commit(root, {SCHEMA: counted(11)})
    return root


def checkout(origin, folder, branch):
    git(folder, "clone", "--depth=1", f"--branch={branch}", origin.as_uri(), ".")
    return folder


def test_an_unchanged_project_passes_with_what_the_action_installs(origin, tmp_path):
    (folder := tmp_path / "work").mkdir()
    runner = {
        "RUNNER_TEMP": tmp_path,
        "GITHUB_ACTION_PATH": ROOT,
        "GITHUB_OUTPUT": tmp_path / "out",
    }
    installed = run(INSTALL, checkout(origin, folder, "main"), runner=runner)
    assert installed.returncode == 0, installed.stderr
    program = (tmp_path / "out").read_text().strip().removeprefix("outcomes=")
    steps = [
        run(step, folder, program, paths=f"{RECORDS}\n") for step in (VALIDATE, DIFF, GENERATE)
    ]
    assert [(step.returncode, step.stderr) for step in steps] == [(0, "")] * 3
    assert "Checked 1 document" in steps[0].stdout


def test_each_step_fails_on_its_own_fault(origin, tmp_path):
    write(checkout(origin, tmp_path, "wider"), {RECORDS: record({"count": 12})})
    assert run(VALIDATE, tmp_path, paths="my records").returncode == 3
    assert run(GENERATE, tmp_path, config="outcomes.toml").returncode == 3
    done = run(DIFF, tmp_path)
    assert done.returncode == 3
    assert done.stdout.startswith(f"::error file={SCHEMA},line=6,col=7,title=mail/send widens::")
    assert run(DIFF, tmp_path, strict="false").returncode == 0


def test_without_paths_it_says_that_nothing_was_validated(tmp_path):
    assert "No record was validated" in run(VALIDATE, tmp_path).stdout


@pytest.mark.parametrize("text", ["$(touch made)", "--upload-pack=touch made", "main:made"])
def test_an_input_is_never_code_or_an_option(origin, tmp_path, text):
    assert not any("${{" in step["run"] for step in ACTION["runs"]["steps"])
    checkout(origin, tmp_path, "wider")
    assert run(DIFF, tmp_path, base=text).returncode == 2
    assert run(VALIDATE, tmp_path, paths=text).returncode == 2
    assert [*tmp_path.rglob("made")] == []


@pytest.mark.parametrize(("spelling", "code"), [("paths:", 0), ("path:", 1)])
def test_actionlint_on_the_documented_workflow(tmp_path, spelling, code):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/validating.md").read_text(), re.S)
    [workflow] = [block for block in blocks if "uses: OWNER/outcome-contract@" in block]
    workflow = re.sub(r"OWNER/outcome-contract@\S+", "./", workflow).replace("paths:", spelling)
    write(tmp_path, {".github/workflows/outcomes.yml": workflow})
    shutil.copy(ROOT / "action.yml", tmp_path)
    git(tmp_path, "init")
    done = subprocess.run([need("actionlint")], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == code, done.stdout
