"""Runs the examples in the README and in docs/: `python` blocks, and `console` blocks' commands."""

import doctest
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import OUTCOMES, ROOT, need

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"^```(python|console)\n(.*?)^```$", page.read_text("utf-8"), re.M | re.S)


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@each([page for page in PAGES if examples(page)])
def test_examples(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(OUTCOMES).parent), prepend=os.pathsep)
    namespace = {"__name__": "__main__"}
    for language, text in examples(page):
        if language == "python":
            exec(compile(text, page.name, "exec", dont_inherit=True), namespace)
            continue
        for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
            printed = subprocess.run(
                [need("bash"), "-c", command],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
            ).stdout
            want, got = expected.strip(), printed.strip()
            matches = doctest.OutputChecker().check_output(want, got, doctest.ELLIPSIS)
            assert matches, f"$ {command}\n{got}\n\nThe page says:\n{want}"


@each(PAGES)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
