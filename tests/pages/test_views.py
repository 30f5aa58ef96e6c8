"""The pages that read, in Chromium."""

import re
import sys
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from outcome_contract.analyses.sessions import upsert_sessions
from tests.support.surfaces import serving
from tests.support.trees import segment, tree
from tests.support.upgraded import add_unindexed

HOSTILE = "<script>alert(1)</script>\"'><img src=x onerror=alert(1)>{{7*7}}"
UNSHOWABLE, SHOWN_AS = "\0\x1b[2J\ud83d", "␀␛[2J\ufffd"


def goal_check(goal, **statuses):
    criteria = [{"key": key, "status": status} for key, status in statuses.items()]
    return {"goal_id": goal, "criteria": criteria}


def cells(table_row):
    return table_row.locator("th, td")


def test_empty_pages_say_what_to_do_next(page):
    with serving() as server:
        page.goto(server.sign_in_url)
        expect(page.locator(".empty")).to_contain_text("outcomes sessions import")
        expect(page.locator(".banner:visible")).to_contain_text("OUTCOMES_ANALYZER")
        expect(page.get_by_role("button", name="Analyze All")).to_be_disabled()
        page.get_by_role("link", name="Failures").click()
        expect(page.locator(".empty")).to_contain_text("No Failures yet")
        page.get_by_role("link", name="Tools").click()
        expect(page.locator(".empty")).to_contain_text("No tool calls yet")
        page.get_by_role("link", name="Report").click()
        page.get_by_role("link", name="Sessions").click()
        page.get_by_role("link", name="Stats").click()
        expect(page.locator(".empty")).to_contain_text("Analyze some sessions")
        page.get_by_role("link", name="Goal checks").click()
        expect(page.locator(".empty")).to_contain_text("goal_check")


@pytest.mark.usefixtures("database_url")
def test_filters_narrow_the_ledger_and_travel_between_pages(add, page, open_page, analyzer):
    add("won", tree(3, 1), title="Won", model="a & b", agent_runtime="pi")
    add("lost", tree(outcome="Failure"), model="a & b", agent_runtime="pi")
    add("other", tree(), model="c")
    for number in range(50):
        add(f"old-{number}", model="a & b", created_at=datetime(2020, 1, 1, tzinfo=UTC))

    open_page("/outcomes")
    page.get_by_label("Model").select_option("a & b")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("#counts")).to_have_text(
        "52 archived sessions · 2 analyzed · 50 not analyzed"
    )
    page.get_by_role("link", name="Older").click()
    expect(page.locator("#sessions footer")).to_contain_text("51–52 of 52")

    page.get_by_label("Analyzed").select_option("yes")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("tbody th > a")).to_have_text(["lost", "Won"])
    page.get_by_role("link", name="Won").click()
    expect(page.locator(".flame a")).to_have_count(3)
    for name in ("Failures", "Tools", "Stats", "Goal checks"):
        page.get_by_label("Pages").get_by_role("link", name=name).click()
        page.get_by_role("button", name="Apply").click()
        expect(page.get_by_label("Model", exact=True)).to_have_value("a & b")
    page.get_by_role("link", name="Ledger").click()
    expect(page.locator("tbody th > a")).to_have_text(["lost", "Won"])
    assert analyzer.events() == []


@pytest.mark.usefixtures("database_url")
def test_a_heading_sorts_the_rows_of_every_page(store, page, open_page):
    def session(number):
        reply = {"id": "e", "role": "assistant", "text": "", "cost_usd": 60 - number}
        return {"slug": f"s{number}", "status": "archived", "model": "m", "transcript": [reply]}

    upsert_sessions(store, [*map(session, range(55)), {"slug": "unpriced", "status": "archived"}])
    titles = page.locator("tbody th > a")
    open_page("/outcomes?page=2")
    page.get_by_role("link", name="Est. cost").click()
    expect(titles).to_have_text([f"s{number}" for number in range(50)])
    expect(page.locator("[aria-sort=descending]")).to_have_text("Est. cost")
    page.get_by_role("link", name="Est. cost").click()
    page.get_by_role("link", name="Next").click()
    expect(titles).to_have_text(["s4", "s3", "s2", "s1", "s0", "unpriced"])
    page.get_by_label("Model").select_option("m")
    page.get_by_role("button", name="Apply").click()
    expect(titles.first).to_have_text("s54")


def test_what_cannot_be_understood_is_refused(add, page, open_page):
    add("one", tree())
    for path in ("", "/failures", "/tools", "/stats", "/goal_checks"):
        assert open_page(f"/outcomes{path}?from=yesterday&outcome=Good&costed=so").status == 422
        expect(page.locator("#costed-problem")).to_contain_text("yes")
        expect(page.get_by_label("Created from")).to_have_value("yesterday")
        expect(page.locator("#from + p")).to_contain_text("YYYY-MM-DD")
        expect(page.locator("#outcome + p")).to_contain_text("Success")
        expect(page.locator("table")).to_have_count(0)
    for path, status, named in [
        ("/outcomes?sort=colour", 422, "cost_usd"),
        ("/outcomes?page=0", 422, "page"),
        (f"/outcomes?page={'9' * 30}", 422, "page"),
        ("/outcomes/stats?group_by=colour", 422, "agent_root"),
        ("/outcomes/one?to=%00", 422, "YYYY-MM-DD"),
        ("/outcomes/batches/new?concurrency=0", 422, "concurrency"),
        ("/outcomes/nobody%00", 404, "nobody"),
        ("/outcomes/one?analysis=9", 404, "none with that id"),
        ("/outcomes/report?days=never", 422, "days"),
        ("/nope", 404, "no such page"),
        ("/outcomes/one/analyze", 405, "belongs to a button"),
    ]:
        assert open_page(path).status == status
        expect(page.get_by_role("alert")).to_contain_text(named)
    open_page("/outcomes/stats/?model=big")
    expect(page.locator("h1")).to_have_text("Stats")
    expect(page.get_by_label("Model")).to_have_value("big")


def test_fields_and_rows_agree_after_going_back(add, page, open_page):
    add("won", tree())
    add("lost", tree(outcome="Failure"))
    open_page("/outcomes?failed_segments=0-")
    page.get_by_label("Outcome").select_option("Failure")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("tbody tr")).to_have_count(1)
    page.go_back()
    expect(page.locator("tbody tr")).to_have_count(2)
    expect(page.get_by_label("Outcome")).to_have_value("")
    page.go_forward()
    page.get_by_role("link", name="failed Segments: 0-").click()  # Apply has kept this filter.
    assert page.url.endswith("/outcomes?outcome=Failure")


@pytest.mark.usefixtures("database_url")
def test_stats_and_goal_checks(add, page, open_page):
    unmet = goal_check("ship", ci_green="unmet", pull_request_open="met")
    add("a", tree(10, 4), model="big", goal_check=unmet)
    add("b", tree(5, 1, outcome="Failure"), model="big")
    add("c", tree(5), goal_check=goal_check("ship", ci_green="met"))

    open_page("/outcomes/stats")
    page.get_by_role("link", name="Model").click()
    groups = page.locator("#groups tbody tr")
    expect(cells(groups.first)).to_have_text(
        ["big", "2", "1", "50.0% 9–91", "6/15", "60.0% 36–80", "–", "–"]
    )
    for order in (["(unattributed)", "big"], ["big", "(unattributed)"]):
        page.locator("thead").get_by_role("link", name="Transcript success").click()
        expect(groups.locator("th")).to_have_text(order)
    heights = [bar.bounding_box()["height"] for bar in page.locator(".histogram .bar").all()]
    assert [height > 100 for height in heights] == [True, False, True, True, False, False]
    expect(page.locator("#worst tbody th")).to_have_text(["a", "b", "c"])
    add("b", model="renamed")
    groups.get_by_role("link", name="big").click()
    expect(page.locator("tbody th > a")).to_have_text(["b", "a"])

    open_page("/outcomes/goal_checks")
    expect(page.locator(".figures dd")).to_have_text(
        ["2 of 3 at rest", "1 50.0%", "1 50.0%", "0 0.0%", "0"]
    )
    expect(cells(page.locator("tbody tr").first)).to_have_text(["ci_green", "1", "1", "0", "0", ""])
    for order in (["ci_green", "pull_request_open"], ["pull_request_open", "ci_green"]):
        page.locator("#criteria thead").get_by_role("link", name="Unmet").click()
        expect(page.locator("#criteria tbody th")).to_have_text(order)
    page.locator("#unmet").get_by_role("link", name="1").click()
    page.get_by_role("link", name="a", exact=True).click()
    expect(page.locator("#goal-check li .tag")).to_have_text(["✕ Unmet", "✓ Met"])


@pytest.mark.usefixtures("database_url")
def test_a_session_lists_its_superseded_readings_and_says_when_it_is_stale(add, page, open_page):
    add("one", tree(4, 2), "First reading")
    add("one", tree(2), "Second reading")
    add("one", transcript=[{"id": "e1", "role": "user", "text": "One more thing"}])
    check = {"observed_at": "2026-03-01T09:00:00Z", "note": "CI is slow today"}
    add("busy", status="running", goal_check=goal_check("ship", ci_green="pending") | check)

    open_page("/outcomes/one")
    expect(page.locator(".flame a")).to_have_count(2)
    expect(cells(page.locator("#superseded tbody tr"))).to_contain_text(
        ["Success", "4", "2", "First reading"]
    )
    expect(page.locator(".banner:visible")).to_contain_text("stale")
    page.locator("#superseded a").click()
    expect(page.locator(".flame a")).to_have_count(4)
    expect(page.locator(".banner:visible").first).to_contain_text("superseded")
    page.locator(".flame a").last.click()
    expect(page.locator(".chosen h3")).to_have_text("✕ Failure Step 3")
    page.get_by_role("link", name="Open the current reading").click()
    expect(page.locator(".flame a")).to_have_count(2)

    open_page("/outcomes/busy")
    for words in ("Provisional", "seen 2026-03-01 09:00", "CI is slow today"):
        expect(page.locator("#goal-check")).to_contain_text(words)
    expect(page.locator("#unanalyzed")).to_contain_text("outcomes sessions archive")
    expect(page.get_by_role("button", name="Analyze")).to_have_count(0)


@pytest.mark.usefixtures("database_url")
def test_hostile_text_is_shown_as_text_and_fits_a_phone(add, page, open_page):
    text, shown = HOSTILE + UNSHOWABLE, HOSTILE + SHOWN_AS
    root = segment(
        goal=text,
        explanation=text,
        children=[segment("S0.0", "Failure", goal=text, explanation="x" * 140)],
    )
    check = goal_check(text, ci_green="unmet")
    names = {"agent_root": HOSTILE, "model": "m" * 200}
    for _ in range(2):
        add("one", root, text, title=text, goal_check=check, **names)
    dialogs = []
    page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
    page.set_viewport_size({"width": 360, "height": 740})

    for path, places in {
        "/outcomes": ["tbody th"],
        "/outcomes/failures": [".failure a", ".of-session a"],
        "/outcomes/stats?group_by=agent_root": ["#worst tbody th"],
        "/outcomes/goal_checks": [".columns tbody th", "tbody .title"],
        "/outcomes/one": ["h1", "p.prose", ".flame a", ".goal", ".why", "#superseded .prose"],
    }.items():
        open_page(path)
        for place in places:
            expect(page.locator(place).first).to_contain_text(shown)
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator(".flame a").first.hover()
    expect(page.get_by_role("tooltip").locator("strong")).to_have_text(shown)

    open_page("/outcomes")
    page.get_by_text("Filters", exact=True).click()
    page.get_by_label("Agent root").select_option(HOSTILE)
    page.get_by_role("button", name="Apply").click()
    expect(page.locator(".filters summary")).to_contain_text(HOSTILE)
    expect(page.locator("tbody tr")).to_have_count(1)
    assert dialogs == []


def test_a_blank_title_still_links_and_hebrew_reads_from_the_right(add, page, open_page):
    add("blank", title=" ")
    add("hebrew", title="תקן את main.py")
    open_page("/outcomes")
    expect(page.get_by_role("link", name="blank")).to_be_visible()
    left_of_letter = """(link, at) => {
        const letter = new Range();
        letter.setStart(link.firstChild, at);
        letter.setEnd(link.firstChild, at + 1);
        return letter.getBoundingClientRect().left;
    }"""
    title = page.get_by_role("link", name="main.py")
    assert title.evaluate(left_of_letter, 0) > title.evaluate(left_of_letter, 7)


def test_a_search_that_must_first_index_says_how_much_is_left_and_then_opens(store, page):
    add_unindexed(store, 40, "yak")
    script = (
        "from outcome_contract.analyses.trees import backlog; backlog._REPORT_SECONDS = 0;"
        "from outcome_contract.surfaces.cli import main; main()"
    )
    with serving(command=(sys.executable, "-c", script, "serve")) as server:
        first = server.http.get("/outcomes?q=yak")
        assert first.status_code == 503
        assert "Indexing for search, with 24 sessions to go." in first.text
        page.goto(server.sign_in_url)
        page.get_by_label("Search").fill("yak")
        page.keyboard.press("Enter")
        page.wait_for_url("**q=yak*")
        expect(page.locator("#counts")).to_contain_text("40 archived sessions")


def test_a_kept_row_stands_where_the_sort_puts_it(add, server):
    for title in ("Alpha", "Gamma"):
        add(title.lower(), title=title)
    kept = add("beta", tree(), title="Beta")
    ledger = server.http.get(f"/outcomes?analyzed=no&sort=title&keep=99,x,{kept}").text
    assert re.findall("Alpha|Beta|Gamma|No longer", ledger) == [
        "Alpha",
        "Beta",
        "No longer",
        "Gamma",
    ]
