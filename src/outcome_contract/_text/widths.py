"""How much room text takes in a terminal."""

from unicodedata import category, east_asian_width

# Combining marks and formatting characters, such as an accent or a zero-width joiner.
_TAKE_NO_ROOM = ("Mn", "Me", "Cf")


def display_width(text: str) -> int:
    """The number of columns that `text` fills. A wide character, such as 語, fills two."""
    if text.isascii():
        return len(text)
    spacing = (char for char in text if category(char) not in _TAKE_NO_ROOM)
    return sum(2 if east_asian_width(char) in ("W", "F") else 1 for char in spacing)
