"""Analyze, Analyze All and Stop, in Chromium, with real analyzer processes."""

import shlex
import sys
import tempfile

import pytest
from playwright.sync_api import expect

from outcome_contract.analyses.batches import cancel_batch
from outcome_contract.analyses.runs import analyses_in_flight
from outcome_contract.analyses.sessions import delete_session, upsert_sessions
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.store.tables import batches, items
from tests.support.analyzer import script
from tests.support.batches import add as add_scripted
from tests.support.batches import start
from tests.support.programs import OUTCOMES, outcomes
from tests.support.surfaces import serving
from tests.support.transcripts import claude_code, said
from tests.support.trees import tree


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_counts(batch, **counts):
    for state, count in counts.items():
        expect(batch.locator(f".facts .{state} dd")).to_have_text(str(count))


@pytest.mark.usefixtures("database_url")
def test_import_analyze_all_stop_and_the_flamegraph(page, open_page, analyzer, tmp_path):
    for number in range(1, 5):
        claude_code(tmp_path / "projects", number, [said("user", "script: wait ok")])
    claude_code(tmp_path / "projects", 5, cwd="/code/elsewhere")
    assert outcomes("sessions", "import", tmp_path / "projects").returncode == 0

    open_page("/outcomes?agent_root=shop")
    page.get_by_label("Concurrency").fill("1")
    button(page, "Analyze All (4)").click()
    expect(page.locator("h1")).to_have_text("Analyze 4 sessions?")
    expect(page.locator(".terms")).to_contain_text("analyzer_script.py")
    assert analyzer.events() == []
    button(page, "Analyze 4 sessions").click()

    batch = page.locator("#batch-1")
    expect(batch).to_contain_text("agent root shop · 1 at a time")
    expect(page.get_by_label("Agent root")).to_have_value("shop")
    expect_counts(batch, running=1, queued=3)
    button(page, "Stop").focus()
    analyzer.release(analyzer.started(1)[0])
    expect_counts(batch, succeeded=1, running=1, queued=2)
    expect(page.locator("#counts")).to_contain_text("1 analyzed")

    page.keyboard.press("Enter")  # Stop has kept the focus through the updates.
    expect(batch).to_contain_text("Stopped")
    expect_counts(batch, running=1, canceled=2)
    analyzer.release()
    expect_counts(batch, succeeded=2, running=0)
    expect(page.locator("tbody .tag.Success")).to_have_count(2)
    assert len(analyzer.started()) == 2

    page.locator("tbody th a").first.click()
    page.locator(".flame a").first.click()
    expect(page.locator("#transcript h2")).to_have_text("Events of S0")


def test_a_count_that_changed_is_confirmed_again(add, page, open_page, analyzer):
    add("fine", transcript=script("ok"))
    open_page("/outcomes")
    button(page, "Analyze All (1)").click()
    expect(page.locator("h1")).to_have_text("Analyze 1 session?")
    add("doomed", transcript=script("crash"))
    page.get_by_label("Concurrency").fill("100")
    button(page, "Analyze 1 session").click()
    expect(page.get_by_role("alert")).to_contain_text("The count changed")
    assert analyzer.events() == []

    button(page, "Analyze 2 sessions").click()
    batch = page.locator("#batch-1")
    expect(batch).to_contain_text("Completed")
    expect(batch).to_contain_text("100 at a time")
    expect_counts(batch, succeeded=1, failed=1)
    batch.get_by_text("What failed").click()
    expect(page.locator("#failed li pre")).to_contain_text("the model is out of credit")
    page.get_by_role("link", name="doomed").click()
    expect(page.locator(".banner.error")).to_contain_text("the model is out of credit")


def test_analyze_from_the_ledger_and_from_the_session(add, page, open_page, analyzer):
    add("one", model="big", transcript=script("wait ok"))
    open_page("/outcomes?model=big")
    button(page, "Analyze").click()
    expect(page.locator("tbody")).to_contain_text("Analyzing…")
    expect(page.get_by_label("Model")).to_have_value("big")

    page.get_by_role("link", name="one").click()
    expect(page.locator("#unanalyzed")).to_contain_text("An analysis is running")
    analyzer.release()
    expect(page.locator(".flame")).to_be_visible()
    button(page, "Re-analyze").click()
    expect(page.locator("#superseded tbody tr")).to_have_count(1)
    page.locator(".heading .facts a").click()
    expect(page.locator("#unanalyzed")).to_contain_text("This session is an analysis")


def test_an_agents_batch_and_a_missing_instructions_file_show(add, page, analyzer, tmp_path):
    requester = add("requester", status="running")
    add("one", transcript=script("wait ok"))
    with serving(env={"OUTCOME_ANALYSIS_SKILL_ID": tmp_path / "missing.md"}) as server:
        with server.mcp("tool_groups=outcome_analyses") as client:
            request = {"expected_count": 1, "requesting_session_id": requester}
            client.call("action_outcome_analysis", {"action": "analyze_all", **request})
        page.goto(server.sign_in_url)
        expect(page.locator(".banner:visible")).to_contain_text("missing.md")
        expect(button(page, "Analyze All (1)")).to_be_enabled()
        expect(page.locator("#batch-1")).to_contain_text("via MCP")
        expect(page.locator("#batch-1 small a")).to_have_attribute(
            "href", f"./outcomes/{requester}"
        )
    expect(page.locator("#offline")).to_be_visible()


def test_the_demo_touches_nothing_of_the_users(page, analyzer, outcomes_home, tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    theirs = {"OUTCOMES_DATABASE_URL": f"sqlite:///{tmp_path}/real.db", "OUTCOMES_API_KEY": "real"}
    with serving(command=(OUTCOMES, "demo"), env={"TMPDIR": temporary, **theirs}) as demo:
        page.goto(demo.sign_in_url)
        titles = page.locator("tbody th > a").all_inner_texts()
        assert len(titles) == 50
        assert all(title.startswith("[Demo]") for title in titles)
        button(page, "Analyze").first.click()
        expect(page.locator("tr:target .tag:is(.Success, .Failure)")).to_be_visible()
        page.get_by_role("link", name="Report", exact=True).click()
        expect(page.locator("body")).to_contain_text("run_task")
    assert (demo.process.returncode, analyzer.events()) == (0, [])
    assert list(temporary.glob("outcomes-demo-*")) == []
    assert not outcomes_home.exists()
    assert not (tmp_path / "real.db").exists()


@pytest.mark.usefixtures("database_url")
def test_the_ledger_says_when_an_analyzer_fails(add, page, open_page):
    add("doomed", transcript=script("crash"))
    open_page("/outcomes")
    button(page, "Analyze").click()
    page.get_by_role("link", name="Analyzer failed").click()
    for said_there in ("out of credit", "analyzer_script.py", "OUTCOMES_ANALYZER", "To retry"):
        expect(page.locator(".banner.error")).to_contain_text(said_there)
    add("untried")
    open_page("/outcomes")
    page.get_by_label("Analyzer").select_option("failed")
    button(page, "Apply").click()
    expect(page.locator("tbody th > a")).to_have_text(["doomed"])


@pytest.mark.usefixtures("database_url")
def test_rows_stay_with_their_verdicts_when_analyzing_takes_them_out_of_the_filter(
    add, page, open_page
):
    for slug in ("one", "two", "three"):
        add(slug, transcript=script("ok"))
    open_page("/outcomes?analyzed=no")
    for id in (2, 3):
        row = page.locator(f"#session-{id}")
        row.get_by_role("button").click()
        expect(row).to_contain_text("✓ Success")
        expect(row).to_contain_text("No longer matches")
    expect(page.locator("tbody th > a")).to_have_text(["three", "two", "one"])
    expect(page.locator("#counts")).to_contain_text("1 archived session ")
    button(page, "Apply").click()
    expect(page.locator("tbody th > a")).to_have_text(["one"])


def test_a_tab_from_before_a_new_sign_in_has_a_way_on(add, page, open_page, server):
    add("one", transcript=script("ok"))
    open_page("/outcomes")
    page.request.post(f"{server.url}/sign-in", form={"key": server.key})
    button(page, "Analyze").click()
    expect(page.locator("h1")).to_have_text("Nothing was done")
    page.get_by_role("link", name="Open the session").click()
    button(page, "Analyze").click()
    expect(page.locator(".flame")).to_be_visible()


def test_a_phone_shows_a_session_and_its_button_under_three_batches(store, page, open_page):
    add_scripted(store, *["wait ok"] * 2)
    page.set_viewport_size({"width": 390, "height": 844})
    for number in range(3):
        upsert_sessions(store, [{"slug": f"more-{number}", "status": "archived"}])
        cancel_batch(store, start(store, concurrency=1))
    open_page("/outcomes")
    expect(page.locator(".batch")).to_have_count(3)
    expect(page.locator("tbody button").first).to_be_in_viewport(ratio=1)


def test_an_estimated_size_is_marked_as_one(store, page, open_page):
    upsert_sessions(store, [{"slug": f"s{n}", "status": "archived"} for n in range(501)])
    open_page("/outcomes/batches/new")
    expect(page.locator(".terms")).to_contain_text("About ")


def test_buttons_on_outdated_pages_spend_nothing_and_show_no_error(
    store, add, page, open_page, analyzer
):
    done = add("done", transcript=script("ok"))
    open_page("/outcomes")
    save_analysis(store, {"session_id": done, "root": tree(1)})
    button(page, "Analyze").click()
    expect(button(page, "Re-analyze")).to_be_visible()
    assert analyses_in_flight(store, [done]) == {}

    add_scripted(store, *["wait ok"] * 3)
    open_page("/outcomes/batches/new")
    batch_id = start(store, concurrency=1)
    button(page, "Analyze 3 sessions").click()
    expect(page.locator("main")).to_contain_text("(3 sessions) is already in a batch")

    page.get_by_role("link", name="Follow it").click()
    page.route("**/outcomes", lambda route: route.abort(), times=1000)  # Keeps the page outdated.
    with page.expect_response("**/cancel") as stopped:
        cancel_batch(store, batch_id)
        button(page, "Stop").click()
    assert stopped.value.status == 303
    page.unroute("**/outcomes")
    assert done not in analyzer.started(1)


def test_a_batchs_page_ends_a_hanging_run_and_says_how_to_retry(store, page, open_page, analyzer):
    *_, deleted = add_scripted(store, "hang", "ok", "ok", title="<b>Stuck</b>")
    batch_id = start(store, concurrency=1)
    analyzer.started(1)
    delete_session(store, deleted)
    cancel_batch(store, batch_id)
    open_page("/outcomes")
    expect(page.locator("tbody")).to_contain_text("Analyzing… since 20")
    page.get_by_role("link", name="Batch 1").click()
    button(page, "End").click()
    expect(page.locator("#failed li")).to_contain_text("<b>Stuck</b>The run was ended on request.")
    expect(page.locator("#failed")).to_contain_text("To try it by hand")
    expect(page.locator("#batch-1")).to_contain_text("1 of 3 ran")
    expect_counts(page.locator("#batch-1"), failed=1, canceled=1, deleted=1)


def test_a_mistyped_analyzer_script_is_named_with_how_to_try_it(add, page, analyzer):
    add("one", transcript=script("ok"))
    command = shlex.join([sys.executable, "no_such_analyzer.py"])
    with serving(env={"OUTCOMES_ANALYZER": command}) as server:
        page.goto(server.sign_in_url)
        button(page, "Analyze").click()
        page.get_by_role("link", name="Analyzer failed").click()
        for said_there in (
            command,
            "OUTCOMES_ANALYZER",
            "outcomes analysis prompt 1 |",
            "To retry",
        ):
            expect(page.locator(".banner.error")).to_contain_text(said_there)
        expect(page.locator(".banner.error")).not_to_contain_text(
            tempfile.gettempdir() + "/outcomes"
        )


@pytest.mark.usefixtures("database_url")
def test_every_one_of_64_failed_items_can_be_reached_by_its_title(store, page, open_page):
    titles = [f"Task {number}" for number in range(64)]
    records = [{"slug": f"s{at}", "title": title} for at, title in enumerate(titles)]
    ids = [added.id for added in upsert_sessions(store, records)]
    batch = {"status": "completed", "started_via": "cli", "by_agent": False, "genesis": "cli"}
    batch |= {"concurrency": 1, "filters": {}, "filter_summary": "no filters", "total_count": 64}
    failed = {"batch_id": 1, "state": "failed", "error": "No tree came."}
    with store.write() as db:  # Running 64 analyzers would take far longer.
        db.execute(batches.insert(), batch | {"created_at": store.now()})
        db.execute(items.insert(), [failed | {"position": id, "session_id": id} for id in ids])
    open_page("/outcomes")
    page.get_by_role("link", name="What failed").click()
    expect(page.locator("#failed li a")).to_have_text(titles[:50])
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#failed li a")).to_have_text(titles[50:])
    page.get_by_role("link", name="Task 63").click()
    expect(page.locator("h1")).to_have_text("Task 63")
