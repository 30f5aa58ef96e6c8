"""Made-up text that a person can read."""

import re
import uuid
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random

WORDS = (
    *("add", "retry", "parse", "cache", "token", "the", "failing", "test", "build", "deploy"),
    *("read", "config", "merge", "branch", "index", "queue", "worker", "timeout", "schema"),
    *("migration", "endpoint", "review", "lint", "release", "request", "handler"),
)
#: Stands for the key of a string that is itself to be a key.
NEW_KEY = "(key)"
#: Some sentences get one, so that code which assumes ASCII is found out.
_FOREIGN = ("naïve", "größe", "設定", "тест", "🚀", "façade", "—")


def word(random: Random) -> str:
    return random.choice(WORDS)


def sentence(random: Random, least: int = 3, most: int = 9) -> str:
    words = random.choices(WORDS, k=random.randint(least, most))
    if random.random() < 0.15:
        words.insert(random.randint(0, len(words)), random.choice(_FOREIGN))
    return " ".join(words).capitalize()


def identifier(random: Random) -> str:
    return str(uuid.UUID(int=random.getrandbits(128), version=4))


def timestamp(random: Random) -> str:
    day = f"2026-{random.randint(1, 12):02}-{random.randint(1, 28):02}"
    time = f"{random.randrange(24):02}:{random.randrange(60):02}:{random.randrange(60):02}"
    return f"{day}T{time}.{random.randrange(1000):03}Z"


#: A format, the last words of the keys that suggest it, and its maker.
_KINDS: tuple[tuple[str, str, Callable[[Random], str]], ...] = (
    ("date-time", "at time timestamp", timestamp),
    ("date", "date day", lambda random: timestamp(random)[:10]),
    ("time", "", lambda random: timestamp(random)[11:]),
    ("duration", "", lambda random: f"PT{random.randint(1, 59)}S"),
    ("email", "email recipient", lambda random: f"{word(random)}@example.com"),
    ("uri", "url uri link", lambda random: f"https://example.com/{word(random)}"),
    ("hostname", "host hostname domain", lambda random: f"{word(random)}.example.com"),
    ("ipv4", "ip", lambda random: f"192.0.2.{random.randint(1, 254)}"),
    ("ipv6", "", lambda random: f"2001:db8::{random.randint(1, 0xFFFF):x}"),
    ("uuid", "uuid", identifier),
    ("id", "id", lambda random: f"{word(random)}-{random.randrange(1000)}"),
    ("path", "path file", lambda random: f"src/{word(random)}.py"),
    ("text", "text message summary reason preview description title subject note", sentence),
)


def suggestions(key: str, formats: Sequence[str], random: Random | None) -> Iterator[str]:
    """Strings to try for a key, the most fitting first. Without `random` they never vary."""
    last = _last_word(key)
    makers = [make for name, _, make in _KINDS if name in formats]
    if random:
        makers += (make for _, keys, make in _KINDS if last in keys.split())
    yield from (make(random or Random(0)) for make in makers)
    if random:
        yield word(random)
    else:
        yield "extra" if key == NEW_KEY else "text"


@lru_cache(1024)
def _last_word(key: str) -> str:
    words: list[str] = re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", key)
    return words[-1].lower() if words else ""
