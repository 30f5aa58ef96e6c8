"""From a figure to the agent's own words: a session's transcript beside its Segments."""

import pytest
from playwright.sync_api import expect

from outcome_contract.analyses.trees import save_analysis
from outcome_contract.checking import shape_problems
from outcome_contract.operations import Caller, perform
from outcome_contract.operations.declarations.analyses import SESSION_PAGE
from tests.support.databases import statements_of
from tests.support.programs import outcomes
from tests.support.transcripts import claude_code, said
from tests.support.trees import citing, segment

MARKUP = "<img src=x onerror=alert(1)></pre><script>alert(2)</script>{{7*7}}"
OUTPUT = f"\x1b[31mquota exceeded\x1b[0m {MARKUP}\x1b]0;title\x07"
OUTPUT_SHOWN = f"␛[31mquota exceeded␛[0m {MARKUP}␛]0;title␇"


def event(id, role, text="", **keys):
    return {"id": id, "role": role, "text": text, **keys}


def call(name, output="done", result="succeeded", cost=None, **keys):
    both = {"call": name, "tool": "shell", **keys}
    reply = {"model": "big"} | ({"cost_usd": cost} if cost else {})
    role = "tool_error" if result == "failed" else "tool_result"
    return [
        event(name, "tool_call", f'shell {{"command": "make {name}"}}', **both, **reply),
        event(f"{name}-end", role, output, result=result, **both),
    ]


def cell(page, id):
    return page.locator(f'.flame a[href="#{id}"]')


@pytest.mark.usefixtures("database_url")
def test_from_import_to_a_search_a_figure_a_failure_and_its_events(
    store, page, open_page, tmp_path
):
    use = {"type": "tool_use", "id": "t1", "name": "Bash", "input": {"command": f"ship {MARKUP}"}}
    result = {"type": "tool_result", "tool_use_id": "t1", "content": OUTPUT, "is_error": True}
    reply = said("assistant", [use])
    reply["message"] |= {"model": "claude-sonnet-4-5", "usage": {"output_tokens": 100_000}}
    lines = [said("user", "Ship it"), reply, said("user", [result]), said("assistant", MARKUP)]
    claude_code(tmp_path / "projects", 1, lines)
    assert outcomes("sessions", "import", tmp_path / "projects").returncode == 0
    failure = citing("S0.0", "u1", "u2", "Failure", goal="Deploy", explanation="No quota was left")
    root = citing("S0", "u0", "u3", children=[failure])
    save_analysis(store, {"session_id": 1, "root": root})
    claude_code(tmp_path / "projects", 2)
    assert outcomes("sessions", "import", tmp_path / "projects").returncode == 0
    page.on("dialog", lambda dialog: pytest.fail(dialog.message))

    open_page("/outcomes")
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_label("Search").fill("Quota exceeded")
    page.keyboard.press("Enter")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("link", name="Ship it").click()
    expect(page.locator(".event")).to_have_count(1)
    expect(page.locator("mark")).to_have_text(["quota", "exceeded"])

    open_page("/outcomes/stats")
    page.locator(".figures div", has_text="Cost of failed work").get_by_role("link").click()
    expect(page.locator("tbody tr")).to_contain_text("$1.50")
    page.get_by_role("link", name="Deploy").click()
    expect(page.locator(".chosen")).to_contain_text("No quota was left")
    expect(page.locator(".chosen .facts")).to_contain_text("Est. cost$1.50")
    expect(page.locator(".event")).to_have_count(1)
    expect(page.locator(".failed .output")).to_be_in_viewport()
    expect(page.locator(".failed .output")).to_have_text(OUTPUT_SHOWN)

    cell(page, "S0").click()
    expect(page.locator(".text")).to_have_text(["Ship it", MARKUP])
    assert page.locator("img").count() == 0
    page.reload()
    expect(page.locator("#transcript h2")).to_have_text("Events of S0")


@pytest.fixture
def doubtful(add):
    """A session whose tree is partly true, and one of whose replies has no price."""
    invented = citing("S0.2", "a", "nowhere", "Failure")
    invented["meta"]["tokens_out"] = 987_654_321
    children = [
        citing("S0.0", "a", "a-end", "Failure", goal="First try"),
        citing("S0.1", "b", "c-end"),
        invented,
        segment("S0.3"),
    ]
    events = [*call("a", "no", "failed", 1.0), *call("b", cost=3.0), *call("c")]
    add("one", citing("S0", "a", "c-end", children=children), transcript=events)


def test_what_was_not_measured_is_marked(doubtful, page, open_page):
    open_page("/outcomes/one#S0.2")
    expect(page.locator(".figures dd")).to_contain_text(
        ["$1.00+ 1 Failure not measured", "$4.00+ 1 reply not priced"]
    )
    expect(page.locator(".caveats")).to_have_text(
        ["Cites nothing real Claimed 987,654,321 tokens out"]
    )
    expect(page.locator("#transcript .empty")).to_contain_text("does not bear this Segment out")
    cell(page, "S0.3").click()
    expect(page.locator("#transcript .empty")).to_contain_text("cites no events")

    page.get_by_role("link", name="Cost", exact=True).click()
    expect(page.locator(".flame-note")).to_contain_text("2 Segments with no measured cost")
    expect(page.locator("#transcript h2")).to_have_text("Events of S0.3")
    whole, *parts = (cell(page, id).bounding_box()["width"] for id in ("S0", "S0.0", "S0.1"))
    assert parts == pytest.approx([whole / 4, whole * 3 / 4], abs=2)

    page.keyboard.press("n")
    expect(page.locator(".output")).to_have_text(["no"])
    page.get_by_label("Find in these events").press_sequentially("nn")  # Typing steps nowhere.
    expect(page.locator("#failure-place")).to_have_text("Failure 1 of 2")


def test_the_page_is_one_operation_that_reads_the_transcript_once(doubtful, store):
    answers = []

    def read():
        arguments = {"session_id": "one", "segment": "S0.0", "find": "no"}
        answers.append(perform(SESSION_PAGE, arguments, Caller("web")).result())

    assert sum("transcript_pages" in sql for sql, _ in statements_of(store, read)) == 1
    assert shape_problems(answers[0], "session-page") == []
    assert [entry["end"]["text"] for entry in answers[0]["transcript"]["entries"]] == ["no"]


def test_a_segment_shows_the_events_that_were_measured_when_ids_repeat(add, server):
    events = [
        event(id, "assistant", text)
        for id, text in zip("aba", ["Early", "Then", "Late"], strict=True)
    ]
    inner = citing("S0.0", "a", "a")
    add("one", citing("S0", "b", "a", children=[inner]), transcript=events)
    pane = server.http.get("/outcomes/one?segment=S0.0", headers={"X-Part": "transcript"}).text
    assert ("Late" in pane, "Early" in pane) == (True, False)


def test_a_segments_events_open_without_javascript(doubtful, browser, server):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server.sign_in_url)
        page.get_by_role("link", name="one").click()
        expect(page.get_by_role("button", name="Next Failure")).to_be_hidden()
        page.get_by_label("Failures only").check()
        expect(page.locator(".segments tbody tr:visible")).to_have_count(2)
        page.get_by_role("link", name="First try").and_(page.locator(".goal a")).click()
        expect(page.locator(".output")).to_have_text(["no"])


def test_calls_hold_their_results_and_sub_agents_nest(add, page, open_page):
    first, second, inner = call("a"), call("b", "refused", "cancelled"), call("c", agent="x")
    events = [
        *(first[0], second[0], second[1], first[1]),
        event("task", "system", "Look", agent="x", parent_call="a"),
        *inner,
        event("deep", "assistant", "Found it", agent="y", parent_call="c"),
        event("odd id/#1", "tool_error", "Its call is gone", cut=12),
    ]
    add("one", transcript=events)
    open_page("/outcomes/one")
    expect(page.locator(".gist")).to_have_text(
        ["make a", "Look", "make c", "make b", "Its call is gone"]
    )
    expect(page.locator(".sub-agent .sub-agent .text")).to_have_text("Found it")
    expect(page.locator("#event-b .tag")).to_have_text("Cancelled")
    expect(page.locator("#event-b .output")).to_be_hidden()
    page.locator("#event-b summary").click()
    expect(page.locator("#event-b .output")).to_have_text("refused")
    page.locator(".anchor").last.click()
    expect(page.locator(".event.failed:target")).to_contain_text("12 characters of this were not")


def test_any_event_of_a_long_transcript_can_be_reached(add, page, open_page):
    events = [each for number in range(500) for each in call(f"c{number}")]
    events += call("last", "start " + "x" * 9000 + " MIDDLE " + "x" * 9000 + " end", "failed")
    add("one", transcript=events)
    open_page("/outcomes/one?page=nonsense&event=missing")
    expect(page.locator(".event")).to_have_count(200)
    expect(page.locator(".remark")).to_contain_text("no event missing")
    page.get_by_role("link", name="Later").click()
    expect(page.locator(".gist").first).to_have_text("make c200")

    open_page("/outcomes/one?event=c450-end#event-c450-end")
    expect(page.locator("#event-c450-end")).to_be_in_viewport()
    page.get_by_role("link", name="1 failed call").click()
    expect(page.locator(".output")).not_to_contain_text("MIDDLE")
    page.get_by_role("link", name="more characters").click()
    expect(page.locator("#event-last .output")).to_contain_text("MIDDLE")
