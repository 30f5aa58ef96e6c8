"""The one table printer and the one JUnit writer."""

from xml.etree import ElementTree

import pytest

from outcome_contract._text import display_width
from outcome_contract._text.junit import JUnitCase, junit_xml
from outcome_contract._text.tables import listing, table


@pytest.mark.parametrize(
    ("text", "width"), [("", 0), ("abc", 3), ("日本", 4), ("e\u0301", 1), ("a\u200db", 2), ("é", 1)]
)
def test_display_width(text, width):
    assert display_width(text) == width


def test_a_table_lines_up_what_a_terminal_shows():
    rows = [["日本", 7, "last, and long"], ["e\u0301", 1234, None]]
    assert table(["NAME", ">N", "NOTE"], rows).splitlines() == [
        "NAME     N  NOTE",
        "日本     7  last, and long",
        "e\u0301     1234  -",
    ]


def test_a_cell_stays_on_its_line():
    _, row = table(["A"], [["one\ntwo\tthree\x1b[2J"]]).splitlines()
    assert row.isprintable()


def test_a_listing_cuts_its_last_column_at_a_word():
    rows = [("a", "short"), ("long", "one two three four")]
    assert listing(rows, 18) == "a     short\nlong  one two..."
    assert listing(rows, 2) == "a     ...\nlong  ..."
    assert listing([], 18) == ""


def test_junit_counts_each_status():
    cases = [
        JUnitCase("g", "quiet"),
        JUnitCase("g", "warned", details="careful"),
        *[JUnitCase("g", "wrong", "failure", "why", "one\ntwo")] * 3,
        *[JUnitCase("g", "broken", "error", "why")] * 2,
        JUnitCase("g", "left out", "skipped", "why"),
    ]
    root = ElementTree.fromstring(junit_xml("suite", cases))
    assert root.attrib == {"tests": "8", "failures": "3", "errors": "2"}
    assert root[0].attrib == root.attrib | {"name": "suite", "skipped": "1"}
    assert [[(part.tag, part.text) for part in case] for case in root[0][:3]] == [
        [],
        [("system-out", "careful")],
        [("failure", "one\ntwo")],
    ]


@pytest.mark.parametrize("text", ["\0", "\x1b[31m", "\ud800", "\ufffe", "\uffff", "]]><&\"'"])
def test_junit_is_well_formed_whatever_the_text(text):
    xml = junit_xml(text, [JUnitCase(text, text, "failure", text, text)])
    assert ElementTree.fromstring(xml).find("testsuite/testcase/failure").text.isprintable()
