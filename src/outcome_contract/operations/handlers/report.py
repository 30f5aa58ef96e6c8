"""Reporting on many journals."""

from outcome_contract.journal.report import notes
from outcome_contract.journal.report import report as build_report
from outcome_contract.operations.operation import Caller, Json

__all__ = ["notes", "report"]


def report(arguments: Json, caller: Caller) -> Json:
    """The report's JSON.

    The command line also says where Zi's journals are, and may ask for a `format`. That comes
    back as `formatted`, because the page's charts are drawn from more than the JSON holds.
    """
    local = caller.local
    made = build_report(
        **arguments,
        cwd=local.get("cwd"),
        agent_dir=local.get("agent_dir"),
        takes_paths=caller.takes_paths,
        parallel=caller.surface == "cli",
    )
    match local.get("format"):
        case "text":
            return made.data | {"formatted": made.text()}
        case "html":
            return made.data | {"formatted": made.html(home=local.get("home"), query=arguments)}
    return made.data
