"""JUnit XML, with a test case for each file."""

import sys
from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from outcome_contract._text import plural, printable
from outcome_contract.catalogue import rule
from outcome_contract.checking.reporting.verdict import Verdict
from outcome_contract.checking.sources.files import FileResult
from outcome_contract.models import Problem
from outcome_contract.surfaces.cli.formats.summary import pointed, unreadable

_SUITE = "outcomes validate"


def write(verdict: Verdict, results: list[FileResult]) -> None:
    listed = defaultdict(list)
    for problem in verdict.problems:
        listed[problem.source].append(_line(problem))
    suites = Element("testsuites")
    suite = SubElement(suites, "testsuite", name=_SUITE)
    for result in results:
        case = SubElement(suite, "testcase", classname=_SUITE, name=printable(result.source))
        text = "\n".join(listed[result.source])
        if result.error:
            SubElement(case, "error", message=unreadable(result.error))
        elif result.failed:
            message = f"{result.invalid:,} of {plural(result.documents, 'document')} invalid"
            failure = SubElement(case, "failure", message=message)
            failure.text = text or "Its problems are past --max-problems."
        elif not result.documents:
            SubElement(case, "skipped", message="It holds no document to check.")
        elif text:
            SubElement(case, "system-out").text = text
    if not verdict.documents and not any(result.error or result.failed for result in results):
        case = SubElement(suite, "testcase", classname=_SUITE, name="the input")
        SubElement(case, "error", message="It holds no document to check.")

    suite.set("tests", str(len(suite)))
    for count, tag in {"failures": "failure", "errors": "error", "skipped": "skipped"}.items():
        suite.set(count, str(len(suite.findall(f"testcase/{tag}"))))
    indent(suites)
    sys.stdout.buffer.write(tostring(suites, encoding="utf-8", xml_declaration=True) + b"\n")


def _line(problem: Problem) -> str:
    return printable(
        f"line {problem.line}, column {problem.column}: {problem.severity} {problem.code}: "
        f"{pointed(problem)}. Fix: {rule(problem.code).fix}"
    )
