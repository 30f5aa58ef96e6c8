"""Templates into HTML. Every page carries its own styles and scripts, and loads nothing."""

import re
from base64 import b64encode
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from outcome_contract._text import plural
from outcome_contract.surfaces.web.flamegraph import Tree, lay_out

_SCRIPTS = ("flamegraph.js", "pages.js")

# HTML drops or hides control characters, and UTF-8 cannot carry a lone surrogate.
_UNSHOWABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def render(template: str, /, **context: Any) -> bytes:
    """The page as UTF-8, with whatever it quotes escaped and visible."""
    page = _environment().get_template(template).render(context)
    return _UNSHOWABLE.sub(_stand_in, page).encode()


@cache
def content_security_policy() -> str:
    """Allows our two scripts, and requests to our own server."""
    digests = (b64encode(sha256(_asset(name).encode()).digest()).decode() for name in _SCRIPTS)
    scripts = " ".join(f"'sha256-{digest}'" for digest in digests)
    return (
        f"default-src 'none'; script-src {scripts}; style-src 'unsafe-inline'; img-src data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'"
    )


def _stand_in(found: re.Match[str]) -> str:
    code = ord(found[0])
    return chr(ord("␀") + code) if code < ord(" ") else "\N{REPLACEMENT CHARACTER}"


@cache
def _asset(name: str) -> Markup:
    return Markup(files(__package__).joinpath("assets", name).read_text("utf-8"))


def _minute(timestamp: str) -> str:
    return f"{datetime.fromisoformat(timestamp).astimezone(UTC):%Y-%m-%d %H:%M}"


def _duration(seconds: float) -> str:
    if seconds < 60:
        return f"{round(seconds, 1):g} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours:,} h {minutes} min" if hours else f"{minutes} min"


def _measures(segment: Tree) -> str:
    """Whatever is known of a Segment's `meta`, on one line."""
    meta = segment.get("meta") or {}
    return " · ".join(
        words(meta[key]) for key, words in _MEASURES.items() if meta.get(key) not in (None, "")
    )


_MEASURES: dict[str, Callable[[Any], str]] = {
    "wall_clock_s": _duration,
    "tokens_in": "{:,} tokens in".format,
    "tokens_out": "{:,} tokens out".format,
    "model": str,
    "event_range": "events {0[0]} to {0[1]}".format,
}


def _sentence(clause: str) -> Markup:
    """One of an error's clauses as a sentence, with its `commands` set as code."""
    sentence = escape(f"{clause[:1].upper()}{clause[1:]}.")
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(sentence)))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        asset=_asset, lay_out=lay_out, policy=content_security_policy(), zip=zip
    )
    environment.filters.update(
        measures=_measures,
        minute=_minute,
        percent="{:.1%}".format,
        plural=plural,
        sentence=_sentence,
        thousands="{:,}".format,
    )
    return environment
