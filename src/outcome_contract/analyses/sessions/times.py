"""Times as every answer gives them: ISO 8601, whole seconds, UTC."""

from datetime import UTC, datetime


def iso(moment: datetime | None) -> str | None:
    """`2026-01-31T09:30:00Z`, or None for None."""
    if moment is None:
        return None
    return moment.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds") + "Z"


def whole_seconds(moment: datetime | str) -> datetime:
    """An aware time, or its RFC 3339 text, in UTC and without the fraction that is never shown.

    Raises ValueError or OverflowError outside the years 1 to 9999.
    """
    if isinstance(moment, str):
        moment = datetime.fromisoformat(moment.upper())
    return moment.astimezone(UTC).replace(microsecond=0)
