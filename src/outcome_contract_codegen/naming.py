"""Making identifiers and comments from any text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable


def pascal_case(text: str) -> str:
    """The ASCII letters and digits of the text, each word with a capital. It may be empty."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", plain))


def one_line(text: str) -> str:
    """The text with one space for each run of white space and control characters."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


class Names:
    """Gives out identifiers that start with a capital, each once."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._taken = set(reserved)
        self._clashes: Counter[str] = Counter()

    def claim(self, text: str) -> str:
        """A name for the text. One that is taken gets a number, from 2."""
        words = pascal_case(text)
        name = stem = words if words[:1].isalpha() else f"Value{words}"
        while name in self._taken:
            self._clashes[stem] += 1
            name = f"{stem}{self._clashes[stem] + 1}"
        self._taken.add(name)
        return name
