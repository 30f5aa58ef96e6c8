"""A set of filters, in words and as SQL conditions."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from typing import Any, NamedTuple, Self

from sqlalchemy import ColumnElement, Table, select

from outcome_contract.analyses.filters.related import CALL_KEYS, analyzer_failed, made_calls
from outcome_contract.analyses.search import fact_terms, query_terms
from outcome_contract.store.tables import CURRENT, analyses, sessions
from outcome_contract.store.tables.search import session_has_terms

Conditions = list[ColumnElement[bool]]

BY_NAME = ("agent_root", "agent_runtime", "model")
#: What stands for a missing name, as a row's label and as a filter's value.
UNATTRIBUTED = "(unattributed)"
_GOAL_FACTS = ("goal_check", "goal", "held_by", "goal_work")
_WORDING = {
    "q": "with the words {}",
    "from": "from {}",
    "to": "to {}",
    "agent_root": "agent root {}",
    "agent_runtime": "harness {}",
    "model": "model {}",
    "analyzed": "analyzed: {}",
    "outcome": "outcome {}",
    "failed_segments": "failed Segments: {}",
    "costed": "costed: {}",
    "analyzer": "analyzer {}",
    "tool": "tool {}",
    "tool_result": "calls: {}",
    "tool_model": "calls by {}",
    "tool_week": "calls in the week of {}",
    "goal_check": "goal check: {}",
    "goal": "goal {}",
    "criterion": "criterion {}",
    "held_by": "held by {}",
    "goal_work": "work: {}",
    "scope": "scope: {}",
}


class Between(NamedTuple):
    """A range of counts that includes both of its ends. Its text is `2`, `3-5` or `11-`."""

    least: int
    most: int | None

    def __str__(self) -> str:
        return str(self.least) if self.most == self.least else f"{self.least}-{self.most or ''}"

    def within(self, other: Self | None) -> "Between":
        """The part of this range that `other` has too, or all of it if they share nothing."""
        if other is None:
            return self
        least = max(self.least, other.least)
        most = min((end for end in (self.most, other.most) if end is not None), default=None)
        return Between(least, most) if most is None or least <= most else self


@dataclass(frozen=True)
class Filters:
    """Conditions that must all hold, as the schema `filters` describes them.

    `start` and `end` are its `from` and `to`.
    """

    q: str | None = None
    start: date | None = None
    end: date | None = None
    agent_root: str | None = None
    agent_runtime: str | None = None
    model: str | None = None
    analyzed: str | None = None
    outcome: str | None = None
    failed_segments: Between | None = None
    costed: str | None = None
    analyzer: str | None = None
    tool: str | None = None
    tool_result: str | None = None
    tool_model: str | None = None
    tool_week: date | None = None
    goal_check: str | None = None
    goal: str | None = None
    criterion: str | None = None
    held_by: str | None = None
    goal_work: str | None = None
    scope: str | None = None

    def having(self, name: str, value: Any) -> Self:
        """These filters, with the one called `name` set to `value`."""
        return replace(self, **{name: value})

    def applied(self) -> dict[str, str]:
        """The filters that are set, as `parse_filters` takes them."""
        fields = {"from": self.start, "to": self.end} | vars(self)
        return {name: str(fields[name]) for name in _WORDING if fields[name] is not None}

    def summary(self) -> str:
        """The filters that are set, in a few words."""
        phrases = [_WORDING[name].format(value) for name, value in self.applied().items()]
        return ", ".join(phrases) or "no filters"

    def to_json_value(self) -> dict[str, Any]:
        """The `filters` of a view."""
        return {"applied": self.applied(), "summary": self.summary()}

    def terms(self) -> str:
        """What the search index is asked for: the words of `q`, and facts of the goal check."""
        facts = [(name, value) for name in _GOAL_FACTS if (value := getattr(self, name))]
        facts += [("criterion", each) for each in (self.criterion or "").split(",") if each]
        return f"{query_terms(self.q) if self.q else ''} {fact_terms(facts)}".strip()

    def on_sessions(self) -> Conditions:
        """Conditions on sessions as they are now, ignoring `scope`."""
        found = self._common(sessions, sessions.c.id, sessions.c.created_at)
        if self.analyzed:
            unanalyzed = sessions.c.root_outcome.is_(None)
            found.append(unanalyzed if self.analyzed == "no" else ~unanalyzed)
        if figures := self._figures():
            having = select(analyses.c.session_id).where(CURRENT, *figures)
            found.append(sessions.c.id.in_(having.correlate(None)))
        return found

    def on_analyses(self) -> Conditions:
        """Conditions on what analyses recorded at saving, ignoring `analyzed` and `scope`."""
        recorded = self._common(analyses, analyses.c.session_id, analyses.c.session_created_at)
        return recorded + self._figures()

    def _common(
        self, table: Table, session_id: ColumnElement[int], created: ColumnElement[Any]
    ) -> Conditions:
        """The conditions that read alike on the table of sessions and on that of analyses."""
        found = [_is_named(table.c[key], name) for key in BY_NAME if (name := getattr(self, key))]
        if self.start:
            found.append(created >= datetime.combine(self.start, time.min, UTC))
        if self.end:
            found.append(created <= datetime.combine(self.end, time.max, UTC))
        if self.outcome:
            found.append(table.c.root_outcome == self.outcome)
        if terms := self.terms():
            found.append(session_has_terms(session_id, terms))
        if self.analyzer:
            found.append(session_id.in_(analyzer_failed()))
        if (calls := self.on_calls()) or self.tool_result:
            found.append(session_id.in_(made_calls(self.tool_result or "made", calls)))
        return found

    def on_calls(self) -> Conditions:
        """Conditions on the tallies of tool calls, ignoring `tool_result`."""
        wanted = {"tool": self.tool, "model": self.tool_model, "week": self.tool_week}
        return [_is_named(CALL_KEYS[key], str(name)) for key, name in wanted.items() if name]

    def _figures(self) -> Conditions:
        """The conditions on figures that only an analysis has."""
        found: Conditions = []
        if self.failed_segments:
            least, most = self.failed_segments
            count = analyses.c.failure_segment_count
            found.append(count >= least if most is None else count.between(least, most))
        if self.costed:
            found.append(analyses.c.costed if self.costed == "yes" else ~analyses.c.costed)
        return found


def _is_named(column: ColumnElement[Any], name: str) -> ColumnElement[bool]:
    """Whether `column` holds `name`, where a null one holds `UNATTRIBUTED`."""
    return column.is_(None) | (column == name) if name == UNATTRIBUTED else column == name
