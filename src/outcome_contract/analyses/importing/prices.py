"""What a reply costs at list prices, from those bundled with genai-prices. Nothing is fetched."""

from bisect import bisect_left
from collections.abc import Mapping
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING

from outcome_contract.errors import needs_extra

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, ModelPrice

# One more token of each kind, in the library's terms: its input includes what was cached.
_ONE_MORE = (
    ("input_tokens",),
    ("output_tokens",),
    ("input_tokens", "cache_read_tokens"),
    ("input_tokens", "cache_write_tokens"),
    ("input_tokens", "cache_write_tokens", "cache_write_1h_tokens"),
)
_TO_TEN_MINUTES = len("2026-01-31T09:3")  # Some prices change with the time of day.


def list_price(
    model: str, usage: Mapping[str, int], at: str | None, kept_an_hour: int = 0
) -> float | None:
    """Dollars, or None for a model without a price. `kept_an_hour` is part of `cache_write`."""
    tariff = _tariff(model, at and at[:_TO_TEN_MINUTES])
    if tariff is None:
        return None
    fresh, read, written = usage["input"], usage["cache_read"], usage["cache_write"]
    tier = bisect_left(tariff.thresholds, fresh + read + written)
    fixed, per_input, per_output, per_read, per_write, per_hour_write = tariff.rates[tier]
    long = min(kept_an_hour, written)
    cost = fixed + fresh * per_input + usage["output"] * per_output + read * per_read
    return round(cost + (written - long) * per_write + long * per_hour_write, 10) or None


class _Tariff:
    """A model's rates. Asking the library about every reply would double the time of an import.

    Between two thresholds of input a price is linear, so a few questions give all of it.
    """

    def __init__(self, prices: "ModelPrice") -> None:
        self.prices = prices  # Held, since tariffs are looked up by its identity.
        tiers = (tier for price in vars(prices).values() for tier in getattr(price, "tiers", ()))
        self.thresholds = sorted({tier.start for tier in tiers})
        self.rates = [_rates(prices, start + 1) for start in (0, *self.thresholds)]


def _rates(prices: "ModelPrice", input_tokens: int) -> tuple[float, ...]:
    from genai_prices import Usage

    def price(more: tuple[str, ...]) -> Decimal:
        counts = dict.fromkeys(more, 1) | {"input_tokens": input_tokens + ("input_tokens" in more)}
        return prices.calc_price(Usage(**counts))["total_price"]

    base = price(())
    each = [price(more) - base for more in _ONE_MORE]
    return tuple(map(float, (base - input_tokens * each[0], *each)))


@lru_cache(maxsize=256)
def _listed(model: str) -> "tuple[ModelInfo, dict[int, _Tariff]] | None":
    """The library's entry for a model, and the tariffs made so far from its sets of prices."""
    with needs_extra("analyses"):
        from genai_prices import Usage, calc_price
    provider, _, name = model.rpartition("/")
    try:
        return calc_price(Usage(), name, provider_id=provider or None).model, {}
    except LookupError:
        return _listed(name) if provider else None


@lru_cache(maxsize=256)
def _tariff(model: str, when: str | None) -> _Tariff | None:
    if (listed := _listed(model)) is None:
        return None
    entry, tariffs = listed
    moment = datetime.fromisoformat(f"{when}0+00:00") if when else datetime.now(UTC)
    prices = entry.get_prices(moment)
    if id(prices) not in tariffs:
        tariffs[id(prices)] = _Tariff(prices)
    return tariffs[id(prices)]
