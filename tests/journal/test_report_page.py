"""The HTML report, in Chromium."""

import pytest

from outcome_contract.journal.report import report
from tests.support.browser import browser, page  # noqa: F401
from tests.support.journals import entry, message, write_zi_journal
from tests.support.programs import outcomes

MARKUP = '"><img src=x onerror=alert(1)>'


@pytest.fixture
def opened(page, path, tmp_path):  # noqa: F811
    entries = [
        *(entry(n, timestamp="2026-08-10T12:00:00Z", evidence="secret") for n in range(4)),
        message("secret"),
        entry(MARKUP + "\ud83d", result="failed", durationMs=1500),
    ]
    write_zi_journal(path, entries, session=MARKUP)
    (tmp_path / f"{MARKUP}.jsonl").write_text("junk\n")
    html = outcomes("report", tmp_path, "--format", "html").stdout
    assert "secret" not in html
    (tmp_path / "report.html").write_text(html)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    assert requests == [page.url]
    return page


def heights(page, chart):  # noqa: F811
    return page.locator(f"{chart} .columns > div").evaluate_all(
        "columns => columns.map(c => [...c.children].reduce((sum, i) => sum + i.offsetHeight, 0))"
    )


def test_the_trend_and_the_durations_are_drawn_to_scale(opened):
    busy, quiet, last = heights(opened, "#trend")
    assert (quiet, busy / last) == (0, pytest.approx(4, rel=0.05))
    quick, *between, slow = heights(opened, "#durations")
    assert (set(between), quick / slow) == ({0}, pytest.approx(4, rel=0.05))
    figures = opened.locator(".figures dd").all_inner_texts()
    assert figures == ["5", "80.0%", "1", "0", "10\xa0ms", "1.5\xa0s"]


def test_text_stays_text(opened):
    assert opened.locator("img, script").count() == 0
    assert f"{MARKUP}\ufffd" in opened.inner_text("#recent")
    assert MARKUP in opened.inner_text("#left-out")


def test_it_follows_the_colour_scheme_and_fits_a_phone(opened):
    colours = set()
    for scheme in ("light", "dark"):
        opened.emulate_media(color_scheme=scheme)
        colours.add(opened.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(colours) == 2
    opened.set_viewport_size({"width": 360, "height": 700})
    assert opened.evaluate("document.documentElement.scrollWidth") == 360


def test_on_a_phone_the_first_screen_says_what_fails_and_since_when(page, path):  # noqa: F811
    def result(day, kind, number):
        fails = day >= 18 if kind == "deploy" else (day + number) % 20 == 0
        return "failed" if fails else "succeeded"

    entries = [
        entry(
            f"{day}/{kind}/{number}",
            timestamp=f"2026-08-{day + 1:02}T12:00:00Z",
            capability=kind,
            result=result(day, kind, number),
        )
        for day in range(30)
        for kind, count in {"shell": 9, "mail": 5, "deploy": 1}.items()
        for number in range(count)
    ]
    write_zi_journal(path, entries)
    page.set_viewport_size({"width": 360, "height": 700})
    page.set_content(report(path).html(home="/outcomes", query={"days": 60}))
    assert "12 times in a row, since 2026-08-19 12:00" in page.inner_text("#failing")
    worst = page.locator("#operations tbody tr").first
    assert worst.locator("a").get_attribute("href").startswith("?days=60&capability=deploy&")
    strip, failed = (worst.locator(part).bounding_box() for part in ("svg", "path.failed"))
    assert (strip["x"] + strip["width"] < 360, strip["y"] + strip["height"] < 700) == (True, True)
    assert failed["x"] - strip["x"] == pytest.approx(strip["width"] * 18 / 30, abs=2)
    assert failed["height"] == pytest.approx(strip["height"])
