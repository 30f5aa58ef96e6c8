"""Times as the wire has them: ISO 8601, whole seconds, UTC."""

from datetime import UTC, datetime


def iso(moment: datetime | None) -> str | None:
    """`2026-01-31T09:30:00Z`, or None for None."""
    if moment is None:
        return None
    return moment.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds") + "Z"
