"""The `goal_checks` view, as text for a person at a terminal."""

from collections.abc import Iterator

from outcome_contract._text.tables import table
from outcome_contract.analyses.sessions import CRITERION_STATUSES, VERDICTS
from outcome_contract.operations.operation import Json

_Table = tuple[list[str], list[list[object]]]


def goal_checks_text(view: Json) -> str:
    """The verdicts in a sentence, then each table that has rows."""
    start, end = view["window"]["from"][:10], view["window"]["to"]
    span = f"from {start} to {end[:10]}" if end else f"since {start}"
    heading = (
        f"Sessions at rest, created {span}: {view['resting_sessions']:,}. "
        f"With a goal check: {view['checked_sessions']:,}"
    )
    if not view["checked_sessions"]:
        return (
            f"{heading}.\nLook further back with --from, or add a goal_check with `sessions add`."
        )
    verdicts = ", ".join(f"{count:,} {verdict}" for verdict, count in view["verdicts"].items())
    tables = [table(headings, rows) for headings, rows in _tables(view) if rows]
    return "\n\n".join([f"{heading} ({verdicts}).", *tables])


def _tables(view: Json) -> Iterator[_Table]:
    criteria = [{"key": key, **counts} for key, counts in view["criteria"].items()]
    yield _counts("CRITERION", criteria, CRITERION_STATUSES)
    yield _reasons("UNMET ON", view["unmet_reasons"])
    yield _reasons("PENDING ON", view["pending_reasons"])
    yield _counts("GOAL", view["by_goal"], ("sessions", *VERDICTS))
    yield _counts("AGENT ROOT", view["by_agent_root"], ("sessions", *VERDICTS))
    yield (
        [">SESSION", "UNMET ONLY ON ITS OWN PULL REQUEST", "TITLE"],
        [
            [row["session_id"], ", ".join(row["unmet_criteria"]), row["title"]]
            for row in view["unmet_on_own_pull_request"]["listed"]
        ],
    )


def _counts(heading: str, rows: list[Json], keys: tuple[str, ...]) -> _Table:
    headings = [heading, *(f">{key.upper()}" for key in keys)]
    return headings, [[row["key"], *(f"{row[key]:,}" for key in keys)] for row in rows]


def _reasons(heading: str, reasons: list[Json]) -> _Table:
    return [heading, ">SESSIONS", "SUCH AS"], [
        [
            ", ".join(reason["criteria"]),
            f"{reason['sessions']:,}",
            ", ".join(map(str, reason["sample_session_ids"])),
        ]
        for reason in reasons
    ]
