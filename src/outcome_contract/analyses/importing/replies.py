"""One reply of a model: its tokens, and what it cost."""

from dataclasses import dataclass
from typing import Any

from outcome_contract.analyses.events import TOKENS, Event
from outcome_contract.analyses.importing.content import count_in
from outcome_contract.analyses.importing.prices import list_price

_MOST_DOLLARS = 10**9


@dataclass(slots=True)
class Reply:
    """Its figures go on its `first` event, or else on one made with this id, time and place."""

    id: str
    at: str | None
    place: int
    model: str | None = None
    first: Event | None = None
    usage: dict[str, int] | None = None
    cost_usd: object = None  # As the file states it.
    kept_an_hour: int = 0  # The part of its cache writes that has the higher price.
    _last_given: object = None

    def count(self, *tokens: object) -> bool:
        """Take its input, output, cache reads and cache writes if they are more; say so."""
        if tokens == self._last_given:
            return False
        self._last_given, counts = tokens, [*map(count_in, tokens)]
        if is_more := sum(counts) > (sum(self.usage.values()) if self.usage else 0):
            self.usage = dict(zip(TOKENS, counts, strict=True))
        return is_more

    def figures(self) -> dict[str, Any]:
        """Those of `model`, `usage` and `cost_usd` that are known."""
        cost: float | None = None
        if isinstance(self.cost_usd, int | float) and 0 < self.cost_usd <= _MOST_DOLLARS:
            cost = float(self.cost_usd)
        elif self.model and self.usage:
            cost = list_price(self.model, self.usage, self.at, self.kept_an_hour)
        figures = {"model": self.model, "usage": self.usage, "cost_usd": cost}
        return {key: value for key, value in figures.items() if value}
