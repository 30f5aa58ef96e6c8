"""The README and docs/ say what is so, and the runner of their examples can fail."""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.support.examples import blocks, run_examples
from tests.support.programs import OUTCOMES, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@each([page for page in PAGES if blocks(page.read_text("utf-8"))])
def test_examples(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(OUTCOMES).parent), prepend=os.pathsep)
    run_examples(page.read_text("utf-8"), page.name)


@each(PAGES)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize(
    ("block", "complaint"),
    [
        ("$ echo hello\n...", "matches anything"),
        ("$ echo hello\n...\n\n  ......", "matches anything"),
        ("$ echo hello\ngoodbye", "The page says"),
        ("$ echo hello", "The page says"),
        ("$ echo hello >&2", "The page says"),
        ("$ echo hello; exit 3\nhello", "exits 3, not 0"),
        ("$ true  # exits 3", "exits 0, not 3"),
        ("$ exit 2  # exits 3", "exits 2, not 3"),
        ("$ true\n$ false\n$ true", "exits 1, not 0"),
        ("$ false | cat", "exits 1, not 0"),
        ("$ false; true", "exits 1, not 0"),
        ("$ false || true", "hide an exit code"),
        ("$ false &", "hide an exit code"),
        ("false", "must start with"),
    ],
)
def test_the_runner_refuses(block, complaint):
    with pytest.raises(AssertionError, match=complaint):
        run_examples(f"```console\n{block}\n```\n", "page")


@pytest.mark.parametrize(
    "block",
    [
        "$ true",
        "$ seq 5\n1\n...\n5",
        "$ echo no >&2; exit 3  # exits 3\nno",
        "$ echo 'a || b' \\\n  c\na || b c",
    ],
)
def test_the_runner_accepts(block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(f"```console\n{block}\n$ touch reached\n```\n", "page")
    assert Path("reached").exists()


def test_the_runner_runs_indented_python_blocks_with_shared_names():
    page = "```python\nx = 0\n```\n\n- In a list:\n\n  ```python\n  1 / x\n  ```\n"
    with pytest.raises(ZeroDivisionError):
        run_examples(page, "page")
