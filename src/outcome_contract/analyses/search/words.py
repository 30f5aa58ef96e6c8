"""From text to terms. It is done here and not in SQL, so that both databases find the same.

A word is a run of letters, digits and marks, or one symbol such as an emoji, whatever its case.
Its term is a digest: of one length however long the word, free of any query syntax, and not
readable in the pages of an index that still hold it after its text has gone.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from xxhash import xxh3_64_hexdigest

_MAX_WORDS = 500_000  # Distinct ones, of one transcript. What follows them is not indexed.
_BATCH = 1 << 18  # Characters split at once.
# A batch's worth of a long text, with the rest of the word in which that ends.
_PIECE = re.compile(rf".{{1,{_BATCH}}}\S{{0,1000}}", re.DOTALL)
# For `bytes.translate`: it lowers ASCII letters, and makes a space of ASCII that is in no word.
_PLAIN = bytes(
    code if code > 127 else ord(chr(code).lower()) if chr(code).isalnum() else ord(" ")
    for code in range(256)
)
_COLOR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
# A call's arguments are JSON, in which the "two" of "one\ntwo" would otherwise be read as "ntwo".
_AFTER_ESCAPE = re.compile(r"\\[nrt](\w+)")
# Thai, Lao, Tibetan, Myanmar, Khmer, Japanese, Chinese and Korean, where no space ends a word.
_UNSPACED = re.compile(
    "([\u0e00-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uac00-\ud7a3\U00020000-\U000323af]+)"
)


def text_terms(texts: Iterable[str]) -> str:
    """The terms under which `texts` are indexed. Mask them first."""
    words: set[bytes] = set()
    for batch in _batches(texts):
        text = _COLOR.sub(" ", batch)
        words |= _words(" ".join([text, *_AFTER_ESCAPE.findall(text)]))
        if len(words) > _MAX_WORDS:
            break
    return _terms(words)


def query_terms(query: str) -> str:
    """The terms that a match must all have. A query with no word in it matches nothing."""
    return _terms(_words(query) or [b""])


def fact_terms(facts: Iterable[tuple[str, str]]) -> str:
    """The terms of some names and values. No word has one of them, since none has an `=`."""
    return _terms(f"{name}={value}".encode(errors="surrogatepass") for name, value in facts)


def _terms(words: Iterable[bytes]) -> str:
    return " ".join(map(xxh3_64_hexdigest, words))


def _batches(texts: Iterable[str]) -> Iterator[str]:
    """Short texts joined and long ones cut between words, so that memory stays bounded."""
    batch: list[str] = []
    size = 0
    for text in texts:
        for piece in [text] if len(text) < _BATCH else map(re.Match.group, _PIECE.finditer(text)):
            batch.append(piece)
            size += len(piece)
            if size >= _BATCH:
                yield " ".join(batch)
                batch, size = [], 0
    yield " ".join(batch)


def _words(text: str) -> set[bytes]:
    """ASCII is split at the speed of C, and only the distinct other pieces are looked into."""
    words = set(text.encode(errors="replace").translate(_PLAIN).split())
    if not text.isascii():
        others = [word for word in words if not word.isascii()]
        words.difference_update(others)
        words.update(word.encode() for word in _unicode_words(b" ".join(others).decode()))
    return words


def _unicode_words(text: str) -> Iterator[str]:
    """The words of a text, in the form that is the same whatever their case or encoding."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    spaced = folded.translate({ord(character): _spaced(character) for character in set(folded)})
    for position, piece in enumerate(_UNSPACED.split(spaced)):
        if position % 2:  # Each character and each pair, so that any stretch of it is found.
            yield from piece
            yield from map(str.__add__, piece, piece[1:])
        else:
            yield from piece.split()


@cache
def _spaced(character: str) -> str:
    """The character if it is part of a word, a word of its own for a symbol, or else a space."""
    category = unicodedata.category(character)
    if category == "So":
        return f" {character} "
    is_selector = "\ufe00" <= character <= "\ufe0f"  # It only picks how an emoji is drawn.
    return character if category[0] in "LMN" and not is_selector else " "
