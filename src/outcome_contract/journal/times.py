"""Times in the form `2026-08-12T12:00:00.000Z`, in which they sort as text."""

from datetime import UTC, datetime

#: The length of that form.
WIDTH = 24


def format_time(time: datetime) -> str:
    """A time in UTC, as JavaScript writes it."""
    return time.isoformat(timespec="milliseconds")[:23] + "Z"


def now() -> str:
    return format_time(datetime.now(UTC))


def in_utc(timestamp: str) -> str:
    """Any valid timestamp, in that form."""
    if len(timestamp) == WIDTH and timestamp[10] + timestamp[-1] == "TZ" and timestamp > "0001":
        return timestamp
    try:
        return format_time(datetime.fromisoformat(timestamp.upper()).astimezone(UTC))
    except (ValueError, OverflowError):  # Valid, but outside the years 1 to 9999.
        return format_time(datetime.max if timestamp.startswith("9") else datetime.min)


def all_in_utc(timestamps: list[str]) -> list[str]:
    """The same for many, at almost no cost if they are in that form already."""
    joined, count = "".join(timestamps), len(timestamps)
    is_alike = len(joined) == WIDTH * count and joined[23::WIDTH] == "Z" * count
    if is_alike and "t" not in joined and "0000-" not in joined:
        return timestamps
    return list(map(in_utc, timestamps))
