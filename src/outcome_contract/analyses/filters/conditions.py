"""A set of filters, in words and as SQL conditions."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any

from sqlalchemy import Column, ColumnElement, Table

from outcome_contract.store.tables import analyses, sessions

BY_NAME = ("agent_root", "agent_runtime", "model")
_WORDING = {
    "from": "from {}",
    "to": "to {}",
    "agent_root": "agent root {}",
    "agent_runtime": "harness {}",
    "model": "model {}",
    "analyzed": "analyzed: {}",
    "outcome": "outcome {}",
}


@dataclass(frozen=True)
class Filters:
    """Conditions that must all hold. `start` and `end` are inclusive UTC days of creation."""

    start: date | None = None
    end: date | None = None
    agent_root: str | None = None
    agent_runtime: str | None = None
    model: str | None = None
    analyzed: str | None = None
    outcome: str | None = None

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

    def on_sessions(self) -> list[ColumnElement[bool]]:
        """Conditions on sessions as they are now; `analyzed` and `outcome` have no part in it."""
        return self._conditions(sessions, sessions.c.created_at)

    def on_analyses(self) -> list[ColumnElement[bool]]:
        """Conditions on what analyses recorded when they were saved; `analyzed` has no part."""
        outcome = [analyses.c.root_outcome == self.outcome] if self.outcome else []
        return self._conditions(analyses, analyses.c.session_created_at) + outcome

    def _conditions(self, table: Table, created: Column[Any]) -> list[ColumnElement[bool]]:
        found = [table.c[name] == value for name in BY_NAME if (value := getattr(self, name))]
        if self.start:
            found.append(created >= datetime.combine(self.start, time.min, UTC))
        if self.end:
            found.append(created <= datetime.combine(self.end, time.max, UTC))
        return found
