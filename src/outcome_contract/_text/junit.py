"""JUnit XML, which CI servers show as a list of tests."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from outcome_contract._text.wording import printable


class JUnitCase(NamedTuple):
    """One test. `message` says why it did not pass, and `details` may have many lines."""

    group: str
    name: str
    status: Literal["passed", "failure", "error", "skipped"] = "passed"
    message: str = ""
    details: str = ""


def junit_xml(name: str, cases: Sequence[JUnitCase]) -> bytes:
    """A report of one suite, in UTF-8. Characters that XML cannot hold are shown as escapes."""
    statuses = Counter(case.status for case in cases)
    totals = {
        "tests": str(len(cases)),
        "failures": str(statuses["failure"]),
        "errors": str(statuses["error"]),
    }
    root = Element("testsuites", totals)
    skipped = str(statuses["skipped"])
    suite = SubElement(root, "testsuite", {"name": printable(name), **totals, "skipped": skipped})
    suite.extend([_element(case) for case in cases])
    indent(root)
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml


def _element(case: JUnitCase) -> Element:
    element = Element("testcase", classname=printable(case.group), name=printable(case.name))
    details = _printable_lines(case.details)
    if case.status != "passed":
        SubElement(element, case.status, message=_printable_lines(case.message)).text = details
    elif details:
        SubElement(element, "system-out").text = details
    return element


def _printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
