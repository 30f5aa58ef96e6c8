"""Rates, their intervals and sums of money, as the views give them."""

from math import sqrt

TREND_WEEKS = 12
_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


def ratio(part: int, whole: int, places: int = 4) -> float | None:
    """Rounded half up, as Zimmer does and `round` does not. None when there is no whole."""
    scale: int = 10**places
    return (2 * part * scale + whole) // (2 * whole) / scale if whole else None


def interval(part: int, whole: int) -> list[float] | None:
    """Wilson's 95% interval, which unlike the normal one is sound for few trials and at 100%."""
    if not whole:
        return None
    middle, spread = part + _Z**2 / 2, _Z * sqrt(part * (whole - part) / whole + _Z**2 / 4)
    return [round(abs(middle + way * spread) / (whole + _Z**2), 4) for way in (-1, 1)]


def dollars(amounts: list[float | None]) -> float | None:
    """The sum of those that are known, without the digits that the order of adding decides."""
    known = [amount for amount in amounts if amount is not None]
    return float(f"{sum(known):.10g}") if known else None
