"""`outcomes flamegraph`: the layout, the terminal, and the page that needs no server."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from outcome_contract.surfaces.web.flamegraph import lay_out
from outcome_contract.surfaces.web.reading import Reading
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
        (tmp_path / "page.html").write_bytes(render("file.html", reading=Reading(root)))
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


def test_weights_leave_a_parents_own_share_empty_and_never_overflow_it():
    def places(**weights):
        by_id = {name.replace("_", "."): weight for name, weight in weights.items()}
        return [(at.left, at.width) for at in lay_out(SMALL, by_id)]

    # S0.0 has no weight, and takes its children's.
    assert places(S0=10, S0_0_0=1, S0_0_1=3, S0_1=5) == [
        (0, 100),
        (0, 40),
        (0, 10),
        (10, 30),
        (40, 50),
    ]
    assert places(S0=1, S0_0=3, S0_1=1) == [(0, 100), (0, 75), (0, 0), (0, 0), (75, 25)]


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


@pytest.mark.parametrize(("command", "title"), [("get", "Session 1"), ("show", "The build")])
def test_a_stale_analysis_is_drawn_with_its_title_and_a_warning(add, command, title):
    add("one", SMALL, title="The build")
    add("one", transcript=[{"id": "e1", "role": "user", "text": "One more thing"}])
    stored = outcomes("analysis", command, "one", "--json").stdout
    written = outcomes("flamegraph", "-", "-o", "-", stdin=stored).stdout
    for part in ("Patch it again", f"<h1>{title}</h1>", "This analysis is stale."):
        assert part in written
    assert "This analysis is stale." in outcomes("flamegraph", "-", stdin=stored).stdout


def test_a_files_other_keys_are_used_only_if_they_are_sound():
    view = {"session": 3, "measured": {"S0": {"cost_usd": "free"}}}
    assert Reading.of({"root": SMALL, "notes": 1, "stale": "no"}, view) == Reading(SMALL)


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
    page.get_by_role("button", name="Next Failure").focus()
    for key, id in [
        ("Tab", "S0"),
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


def test_a_bare_trees_figures_are_claims(page, draw):
    bare = {key: segment("S0.0")[key] for key in ("id", "trigger", "goal", "outcome")}
    meta = {"wall_clock_s": 4000, "tokens_in": 12000, "tokens_out": 0, "event_range": ["a", "b"]}
    draw(segment(children=[bare]) | {"meta": meta})
    expect(page.locator(".claim")).to_have_text("Claimed 1.1 h · 12,000 tokens in · 0 tokens out")


def test_the_last_of_three_thousand_segments_shows_and_stays_in_view(page, draw):
    steps = [segment(f"S0.{number}") for number in range(2998)]
    draw(segment(children=[*steps, segment("S0.2998", "Failure", goal="The last")]))
    failure = cell(page, "S0.2998")
    expect(failure).to_be_in_viewport(ratio=0.9)
    assert failure.bounding_box()["width"] >= 5

    page.get_by_role("button", name="Next Failure").click()
    expect(page.get_by_role("tooltip")).to_contain_text("The last")
    for zoom in (16, 256):
        page.locator(f'[data-zoom="{zoom}"]').click()
        expect(failure).to_be_in_viewport(ratio=0.9)
    expect(failure).to_have_text("✕ The last")

    failure.click()
    expect(row(page, "S0.2998")).to_be_in_viewport()
    page.locator(".to-flamegraph").click()
    page.locator("#failures-only").check()
    expect(row(page, "S0")).to_be_hidden()
    expect(row(page, "S0.2998")).to_be_visible()


def test_keys_step_through_the_failures_and_around(page, draw):
    draw(tree(6, failures=3))
    for key, id, place in [("p", "S0.4", 3), ("n", "S0.2", 1), ("n", "S0.3", 2), ("p", "S0.2", 1)]:
        page.keyboard.press(key)
        expect(cell(page, id)).to_be_focused()
        expect(page.locator("#failure-place")).to_have_text(f"Failure {place} of 3")
