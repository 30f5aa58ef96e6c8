"""On the demo's data, every count leads to what it counts, and every page fits its screen."""

import html
import re
from urllib.parse import urljoin

import httpx2
import pytest

from outcome_contract.operations.renderers import parts
from outcome_contract.surfaces.web import wording
from outcome_contract.surfaces.web.tables import oldest_first
from tests.support.programs import OUTCOMES
from tests.support.surfaces import PATIENCE, serving

COUNT = re.compile(r'<a href="([^"]+)">(?:\s*<span class="plot"><b>)?([\d,]+)</[ab]>')


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """A client that is signed in to `outcomes demo`."""
    env = {"OUTCOMES_HOME": tmp_path_factory.mktemp("unused"), "OUTCOMES_API_KEY": "unused"}
    with (
        serving(command=(OUTCOMES, "demo"), env=env) as server,
        httpx2.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client,
    ):
        client.get(server.sign_in_url)
        yield client


def counts_on(demo, path):
    """Each count that is a link, with the count at the top of the page that it leads to."""
    page = demo.get(path)
    for target, count in sorted(set(COUNT.findall(page.text))):
        there = demo.get(urljoin(str(page.url), html.unescape(target)))
        yield target, count, re.search(r'id="counts"[^>]*>([\d,]+)', there.text)[1]


@pytest.mark.parametrize(
    "path",
    [
        "/outcomes/stats?group_by=agent_root&analyzed=no",
        "/outcomes/goal_checks?from=2020-01-01&criterion=ci_green",
    ],
)
def test_a_count_leads_to_exactly_what_it_counts(demo, path):
    found = list(counts_on(demo, path))
    assert len(found) > 15
    assert any("unattributed" in target for target, _, _ in found)
    assert [each for each in found if each[1] != each[2]] == []


def test_a_tools_failures_lead_to_those_calls(demo):
    page = demo.get("/outcomes/tools?tool=docs_search").text
    target, failed = next(link for link in COUNT.findall(page) if "result=failed" in link[0])
    ledger = demo.get(html.unescape(target).removeprefix("..")).text
    sessions = re.findall(r'class="title"><a href="\.([^"]+)"', ledger)
    assert len(sessions) == int(failed)  # A session of the demo calls this tool once.
    session = demo.get(html.unescape(sessions[0])).text
    assert session.count('class="event ') == 1
    assert "the index is being rebuilt" in session


@pytest.mark.parametrize("width", [390, 1024])
def test_no_page_overflows_or_breaks_its_own_policy(demo, page, width):
    url = str(demo.base_url)
    cookies = [{"name": name, "value": value, "url": url} for name, value in demo.cookies.items()]
    page.context.add_cookies(cookies)
    page.set_viewport_size({"width": width, "height": 800})
    complaints = []
    page.on("console", lambda message: complaints.append(message.text))
    # A panel clips what is too wide for it, so the page's own width would not tell.
    overflowing = """[document.documentElement, ...document.querySelectorAll(".panel, .pane")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.id || box.className)
    """
    for path in ("", "/failures", "/tools", "/stats", "/goal_checks", "/demo-1", "/demo-4"):
        assert page.goto(f"{url}/outcomes{path}").status == 200
        assert page.evaluate(overflowing) == [], path
    assert complaints == []


def test_a_trend_marks_the_weeks_that_it_skips():
    weeks = oldest_first([{"key": day} for day in ("2026-03-23", "2026-03-09", "2026-03-02")])
    assert [week["after_gap"] for week in weeks] == [False, False, True]


def test_nearly_all_is_not_rounded_to_all():
    assert [*map(parts.percent, (0, 0.0003, 0.9997, 1))] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
    assert parts.bounds([0.9981, 0.9999]) == "99–100"
    assert [*map(wording.whole_percent, (0, 0.004, 0.996, 1))] == ["0%", "<1%", ">99%", "100%"]
    assert parts.rate(0.9997, [0.9981, 0.9999]) == ">99.9% (99–100)"


def test_a_bars_label_is_short():
    assert [*map(wording.brief, (7, 16.4, 1234, 56_789, 2e6))] == ["7", "16", "1.2k", "57k", "2.0M"]
