"""The Go module's own tests and linters, and its page, followed from an empty folder."""

import os
import re
import shutil
import subprocess

import pytest

from tests.go.module import go
from tests.support.programs import ROOT, need

PAGE = (ROOT / "docs/go.md").read_text("utf-8")
FROM_A_CLONE, FROM_A_URL = re.findall(r"^```sh\n(.*?)^```$", PAGE, re.M | re.S)
PROGRAMS = re.findall(r"^```go\n(.*?)^```$", PAGE, re.M | re.S)


def test_its_own_tests_and_examples_pass():
    assert go("test", "./...", cwd=ROOT / "go").startswith("ok")


def test_all_go_code_is_formatted_and_vetted(tmp_path):
    folders = [ROOT / name for name in ("go", "tests", "benchmarks", "examples")]
    assert subprocess.check_output([need("gofmt"), "-l", *folders], text=True) == ""
    (tmp_path / "main.go").write_text("".join(PROGRAMS[:1]))
    assert subprocess.check_output([need("gofmt"), "-l", tmp_path], text=True) == ""
    assert go("vet", "./...", cwd=ROOT / "go") == ""


def follow(install, program, folder, environment=()):
    """Install by the page's words in a new module, and check what its program prints."""
    shutil.copytree(ROOT / "examples/invalid", folder / "examples/invalid")
    (folder / "main.go").write_text(program)
    go("mod", "init", "service", cwd=folder)
    offline = os.environ | {"GOPROXY": "off"} | dict(environment)
    printed = subprocess.check_output(
        [need("bash"), "-ec", f"{install}go run ."], cwd=folder, env=offline, text=True
    )
    assert printed == program.partition("// Output:\n")[2].replace("// ", "")


@pytest.mark.parametrize("program", PROGRAMS, ids=["check", "answer"])
def test_the_pages_programs_run_against_a_clone(program, tmp_path):
    follow(FROM_A_CLONE.replace("PATH-TO-CLONE", str(ROOT)), program, tmp_path)


def test_it_installs_from_a_git_url_at_a_commit(tmp_path):
    origin = shutil.copytree(ROOT / "go", tmp_path / "origin/go").parent
    git = [
        need("git"),
        "-C",
        origin,
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.invalid",
    ]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "The module"]):
        subprocess.run([*git, *arguments], check=True)
    commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
    environment = {
        # Git takes the URL for the folder above, so nothing is fetched.
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{origin.as_uri()}.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://git.invalid/contract",
        "GIT_ALLOW_PROTOCOL": "file:https",
        "GOMODCACHE": str(tmp_path / "cache"),
        "GOFLAGS": "-modcacherw",
    }
    install = FROM_A_URL.replace("HOST", "git.invalid").replace("REPOSITORY", "contract")
    follow(install.replace("COMMIT", commit), PROGRAMS[0], tmp_path / "service", environment)
