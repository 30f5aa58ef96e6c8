"""`outcomes flamegraph`: the layout, the terminal, and the page that needs no server."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from outcome_contract.surfaces.web.flamegraph import lay_out
from outcome_contract.surfaces.web.rendering import render
from tests.support.programs import outcomes
from tests.support.trees import segment, tree

RETRY = segment("S0.1", goal="Patch it again", explanation="It compiled")
RETRY["trigger"]["kind"] = "Correction"
SMALL = segment(
    children=[
        segment(
            "S0.0",
            "Failure",
            goal="Patch it",
            explanation="It did not compile",
            children=[segment("S0.0.0", goal="Read"), segment("S0.0.1", goal="Edit")],
        ),
        RETRY,
    ]
)


@pytest.fixture
def draw(page, tmp_path):
    def draw(root):
        (tmp_path / "page.html").write_bytes(render("file.html", root=root, notes=None))
        page.goto((tmp_path / "page.html").as_uri())

    return draw


def cell(page, id):
    return page.locator(f'.flame a[href="#{id}"]')


def row(page, id):
    return page.locator(f'tr[id="{id}"]')


def test_children_share_their_parents_whole_width_by_subtree_size():
    assert [(at.segment["id"], at.depth, at.left, at.width) for at in lay_out(SMALL)] == [
        ("S0", 0, 0, 100),
        ("S0.0", 1, 0, 75),
        ("S0.0.0", 2, 0, 37.5),
        ("S0.0.1", 2, 37.5, 37.5),
        ("S0.1", 1, 75, 25),
    ]


def test_the_terminal_gets_a_tree():
    done = outcomes("flamegraph", "-", stdin=json.dumps({"root": SMALL, "notes": "Short."}))
    assert done.stdout.splitlines() == [
        "✓ S0 Fix the build — It ran",
        "├─ ✕ Failure S0.0 Patch it — It did not compile",
        "│  ├─ ✓ S0.0.0 Read — It ran",
        "│  └─ ✓ S0.0.1 Edit — It ran",
        "└─ ✓ S0.1 Patch it again (correction) — It compiled",
        "",
        "Success, 5 Segments, 1 failed, depth 3",
        "Notes: Short.",
    ]


def test_the_terminal_is_sent_nothing_to_obey():
    root = segment(goal="a\x1b[2J\nb", explanation="\ud83d\0\u202e")
    done = outcomes("flamegraph", "-", stdin=json.dumps(root))
    assert done.stdout.splitlines()[0] == "✓ S0 a\\x1b[2J\\nb — \ufffd\\x00\\u202e"


def test_the_terminal_needs_no_extra():
    script = (
        "import sys; sys.modules.update(jinja2=None, starlette=None, sqlalchemy=None);"
        "from outcome_contract.surfaces.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "flamegraph", "-"]
    options = {"input": json.dumps(SMALL), "capture_output": True, "text": True}
    assert "5 Segments" in subprocess.run(command, **options).stdout
    assert "pip install" in subprocess.run([*command, "-o", "-"], **options).stderr


@pytest.mark.parametrize("command", ["get", "show"])
def test_a_stored_analysis_can_be_piped_in(add, command):
    add("one", SMALL)
    stored = outcomes("analysis", command, "one", "--json").stdout
    assert "Patch it again" in outcomes("flamegraph", "-", "-o", "-", stdin=stored).stdout


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (json.dumps({"root": segment("S1")}), "/root/id"),
        ('{"id": "S0",', "json.syntax"),
        ("[]", "expected an object"),
        ('{"session": {"id": 4}, "analysis": null}', "session 4, which has no analysis"),
    ],
)
def test_an_invalid_tree_is_refused_and_nothing_is_written(tmp_path, text, named):
    done = outcomes("flamegraph", "-", "-o", tmp_path / "out.html", stdin=text)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert named in done.stderr


def test_the_page_never_replaces_its_own_tree(tmp_path):
    path = tmp_path / "tree.json"
    path.write_text(json.dumps(SMALL))
    assert outcomes("flamegraph", path, "-o", path).returncode == 2
    assert json.loads(path.read_text()) == SMALL
    assert "cannot be written" in outcomes("flamegraph", path, "-o", path / "out.html").stderr


def test_the_written_page_works_alone(page, tmp_path):
    outcomes("flamegraph", "-", "-o", tmp_path / "out.html", stdin=json.dumps(SMALL))
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto((tmp_path / "out.html").as_uri())

    whole, failed = cell(page, "S0").bounding_box(), cell(page, "S0.0").bounding_box()
    assert failed["width"] == pytest.approx(whole["width"] * 0.75, abs=2)
    assert failed["y"] > whole["y"]
    cell(page, "S0.0").hover()
    expect(page.get_by_role("tooltip")).to_have_text("✕ FailureS0.0 Patch it It did not compile")
    cell(page, "S0.0").click()
    expect(page.locator("tr:target")).to_contain_text("It did not compile")
    assert len(requested) == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_failure_differs_by_more_than_colour(page, draw, scheme):
    page.emulate_media(color_scheme=scheme)
    draw(SMALL)
    background = {"light": "rgb(246, 247, 249)", "dark": "rgb(15, 18, 22)"}[scheme]
    expect(page.locator("body")).to_have_css("background-color", background)
    expect(cell(page, "S0.0")).to_have_text("✕ Patch it")
    expect(cell(page, "S0.0")).not_to_have_css("background-image", "none")
    expect(cell(page, "S0.1")).to_have_css("background-image", "none")


def test_the_keyboard_reaches_every_cell(page, draw):
    draw(SMALL)
    for key, id in [
        ("Tab Tab", "S0"),
        ("ArrowDown", "S0.0"),
        ("ArrowDown ArrowRight ArrowRight", "S0.0.1"),
        ("ArrowUp ArrowRight", "S0.1"),
        ("Tab Shift+Tab", "S0.1"),
    ]:
        for press in key.split():
            page.keyboard.press(press)
        expect(cell(page, id)).to_be_focused()
        expect(page.get_by_role("tooltip")).to_contain_text(id)
    page.keyboard.press("Enter")
    expect(page.locator("tr:target")).to_contain_text("Patch it again")


def test_measures_and_the_least_that_a_segment_may_have(page, draw):
    bare = {key: segment("S0.0")[key] for key in ("id", "trigger", "goal", "outcome")}
    meta = {"wall_clock_s": 4000, "tokens_in": 12000, "tokens_out": 0, "event_range": ["a", "b"]}
    draw(segment(children=[bare]) | {"meta": meta})
    expect(page.locator(".measures")).to_have_text(
        "1 h 7 min · 12,000 tokens in · 0 tokens out · events a to b"
    )


def test_one_failure_in_five_thousand_segments_can_be_found(page, draw):
    root = tree(5000, failures=1)
    [failure] = [at.segment for at in lay_out(root) if at.failed]
    draw(root)
    assert page.locator(".flame a").count() == page.locator(".segments tbody tr").count() == 5000

    cell(page, failure["id"]).click()
    expect(row(page, failure["id"])).to_be_in_viewport()
    page.locator(".to-flamegraph").click()
    page.locator('[data-zoom="256"]').click()
    expect(cell(page, failure["id"])).to_have_text("✕ Step 4999")
    page.locator("#failures-only").check()
    expect(row(page, "S0")).to_be_hidden()
    expect(row(page, failure["id"])).to_be_visible()
