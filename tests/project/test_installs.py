"""Each way of installing gives a working command outside the checkout, with only the base."""

import json
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.programs import ROOT, need

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.fixture
def clone(tmp_path):
    """A git repository of the working tree's files."""
    git, folder = need("git"), tmp_path / "clone"
    tracked = run(git, "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(None, tracked.stdout.split("\0")):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        run(git, *arguments, cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("way", ["wheel", "sdist", "git"])
def test_an_install_validates_a_file(way, clone, tmp_path):
    if way == "git":
        requirement = f"git+{clone.as_uri()}"
    else:
        run(sys.executable, "-m", "build", f"--{way}", "-o", tmp_path / "dist", clone, check=True)
        [requirement] = (tmp_path / "dist").iterdir()
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env/bin"
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python"]
    run(*pip, "install", "--no-compile", requirement, check=True)
    shutil.move(clone / "examples", tmp_path / "examples")
    shutil.rmtree(clone)

    def outcomes(*arguments):
        return run(scripts / "outcomes", *arguments, cwd=tmp_path)

    assert outcomes("validate", "examples/valid").returncode == 0
    assert "fix: Set the id" in outcomes("validate", "examples/invalid").stdout
    assert json.loads(outcomes("schema", "analysis").stdout)["title"] == "Analysis"
    assert outcomes("--help").returncode == 0
    [packages] = (tmp_path / "env").glob("lib/*/site-packages")
    assert (packages / "outcome_contract/_data/generated/openapi.json").is_file()
    assert not (packages / "generated").exists()
    refusal = outcomes("serve")
    assert refusal.returncode == 2
    assert "outcome-contract[serve] @ " in refusal.stderr
    assert str(tmp_path) in refusal.stderr.partition(" @ ")[2]
    assert "git+file:///" not in refusal.stderr


def test_the_readmes_first_command_sets_itself_up(clone):
    done = run(sys.executable, "run.py", "validate", "examples/valid", cwd=clone)
    assert (done.returncode, done.stdout) == (0, "Checked 5 documents in 5 files: valid.\n")

    project = clone / "examples/team"
    record = (clone / "examples/evidence/mail.jsonl").read_bytes().splitlines()[0]
    (project / "mail.jsonl.zst").write_bytes(zstd.compress(record))
    done = run(sys.executable, clone / "run.py", "validate", "mail.jsonl.zst", cwd=project)
    assert "Evidence was checked in 1 of 1" in done.stdout, done.stderr
