"""`outcomes generate`: what it writes, what it leaves alone, and what it refuses."""

import json
import os
import random
import re
import subprocess

import pytest
from click.testing import CliRunner

from outcome_contract.checking import shape_problems
from outcome_contract.errors import Refused
from outcome_contract.project.generate.checks import KEYWORDS
from outcome_contract.project.generate.nodes import ANNOTATIONS
from outcome_contract.surfaces.cli.commands.generate import command
from tests.generate import fuzz
from tests.generate.projects import TARGETS, generated, imported, write_project
from tests.support.programs import OUTCOMES, ROOT

MAIL = {"mail/send.schema.json": {"type": "object", "properties": {"to": {"type": "string"}}}}


@pytest.fixture
def here(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(*arguments):
    return CliRunner().invoke(command, arguments, catch_exceptions=False)


def test_check_fails_until_the_files_are_written_and_again_after_a_change(here):
    write_project(here, MAIL)
    assert (run("--check").exit_code, list(here.glob("*outcomes.[pm]*"))) == (3, [])
    assert run().output == "Wrote team_outcomes.py.\nWrote outcomes.mts.\n"
    assert run("--check").exit_code == 0

    write_project(here, {"mail/send.schema.json": {"type": "string"}})
    checked = run("--check", "--json")
    assert checked.exit_code == 3
    assert [file["state"] for file in json.loads(checked.output)["files"]] == ["stale", "stale"]
    for printed in (checked, run("--json")):
        assert shape_problems(json.loads(printed.output), "generate") == []


def test_a_checkout_with_other_line_ends_is_up_to_date(here):
    generated(here, MAIL)
    for path in map(here.joinpath, TARGETS.values()):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert run("--check").exit_code == 0


@pytest.mark.parametrize("own", ["file", "folder", "broken link"])
def test_what_it_did_not_write_is_left_alone_and_nothing_is_written(here, own):
    write_project(here, MAIL)
    path = here / TARGETS["typescript"]
    makers = {"file": lambda: path.write_text("mine\n"), "folder": path.mkdir}
    makers.get(own, lambda: path.symlink_to("nowhere"))()
    before = sorted(here.iterdir())
    with pytest.raises(Refused, match=r"outcomes\.mts"):
        run()
    assert sorted(here.iterdir()) == before
    assert own != "file" or path.read_text() == "mine\n"


def test_a_linked_file_stays_linked(here):
    generated(here, MAIL)
    (path := here / TARGETS["python"]).rename(here / "kept.py")
    path.symlink_to("kept.py")
    generated(here, {"mail/bounce.schema.json": {}})
    assert path.is_symlink()
    assert "MailBounceOutcome" in (here / "kept.py").read_text()


def test_the_output_is_the_same_from_any_folder_and_in_any_process(tmp_path):
    files, _ = fuzz.corpus(random.Random(2), operations=10, each=0)
    texts = set()
    for seed in "12":
        config = write_project(tmp_path / seed, files)
        subprocess.run(
            [OUTCOMES, "generate", "--config", config],
            env=os.environ | {"PYTHONHASHSEED": seed},
            check=True,
        )
        texts.add(tuple((tmp_path / seed / name).read_text("utf-8") for name in TARGETS.values()))
    assert len(texts) == 1


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ({"unevaluatedProperties": False}, 'the keyword "unevaluatedProperties"'),
        ({"type": "string", "nullable": True}, 'add "null" to its type'),
        ({"units": "ms"}, "start its name with x-"),
        ({"additionalItems": False}, '"additionalItems" in draft2020-12'),
        ({"pattern": r"(a)\1"}, r'its pattern has "\\1"'),
        ({"anyOf": [{"not": {"unevaluatedItems": False}}]}, "/anyOf/0/not"),
    ],
)
def test_a_keyword_that_typescript_cannot_enforce_is_refused_by_name(here, part, words):
    files = {"mail/send.schema.json": {"properties": {"to": part}}}
    write_project(here, files)
    with pytest.raises(Refused) as refusal:
        run()
    assert words in str(refusal.value)
    assert "evidence/mail/send.schema.json#/properties/to" in str(refusal.value)
    assert not (here / TARGETS["python"]).exists()


def test_python_alone_takes_any_keyword_even_across_files(here):
    files = {
        "_base.json": {"properties": {"a": {}}},
        "mail/send.schema.json": {"$ref": "../_base.json", "unevaluatedProperties": False},
    }
    generated(here, files, targets={"python": TARGETS["python"]})
    team = imported(here)
    assert [team.validate(fuzz.record("mail/send", {key: 1})).ok for key in "ab"] == [True, False]


def test_it_says_what_is_missing_from_a_project(here):
    with pytest.raises(Refused, match="outcomes init"):
        run()
    write_project(here, MAIL, targets={})
    with pytest.raises(Refused, match="names nothing to generate"):
        run()
    for other in ("typescript", "go"):
        write_project(here, MAIL, targets={"python": "same", other: "same"})
        with pytest.raises(Refused, match="the same file"):
            run()
    (here / "outcomes.toml").write_text('[generate]\npython = "same"')
    assert "the code checks no evidence" in run().output


def test_the_manual_lists_exactly_the_keywords():
    page = (ROOT / "docs/generating.md").read_text("utf-8")
    table = page.partition("## Keywords")[2].split("\n\n")[2]
    listed = set(re.findall(r"`([$\w]+)`", table))
    assert listed == KEYWORDS | ANNOTATIONS | {"additionalItems", "dependencies"}


def test_unions_that_share_their_alternatives_are_spelled_at_once(here):
    """Written out afresh at each reference, these would take 2 ** 40 steps."""
    parts = {
        f"{side}{n}": {"anyOf": [{"$ref": f"#/$defs/a{n + 1}"}, {"$ref": f"#/$defs/b{n + 1}"}]}
        for n in range(40)
        for side in "ab"
    }
    parts |= {"a40": {"type": "string"}, "b40": {"type": "null"}}
    files = {"x/y.schema.json": {"$ref": "#/$defs/a0", "$defs": parts}}
    generated(here, files, targets={"go": "outcomes"})
    assert "type XYEvidence = *string" in (here / "outcomes/outcomes_gen.go").read_text()


def test_a_long_chain_of_references_is_refused(here):
    def chain(length, link):
        parts = {f"d{n}": link({"$ref": f"#/$defs/d{n + 1}"}) for n in range(length)}
        return {"a/b.schema.json": {"$ref": "#/$defs/d0", "$defs": parts | {f"d{length}": {}}}}

    generated(here, chain(90, lambda part: {"type": "object", "properties": {"a": part}}))
    with pytest.raises(Refused, match="nested too deeply"):
        generated(here, chain(400, lambda part: {"type": "object", "properties": {"a": part}}))
