"""Templates into HTML. Every page carries its own styles and scripts, and loads nothing."""

import re
from base64 import b64encode
from functools import cache, partial
from hashlib import sha256
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from outcome_contract._text import plural
from outcome_contract.operations.renderers import parts
from outcome_contract.surfaces.web import quoting, tables, wording
from outcome_contract.surfaces.web.flamegraph import Graph

_TAGS = {"css": "style", "js": "script"}

# HTML drops or hides control characters, and UTF-8 cannot carry a lone surrogate. An override of
# the text's direction would make it read as something else.
_UNSHOWABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff]")


def render(template: str, /, **context: Any) -> bytes:
    """The page as UTF-8, with whatever it quotes escaped and visible."""
    page = _environment().get_template(template).render(context)
    return _UNSHOWABLE.sub(_stand_in, page).encode()


@cache
def content_security_policy() -> str:
    """Allows our own scripts and stylesheets, `style` attributes, and requests to our server."""
    return (
        f"default-src 'none'; script-src {_digests('.js')}; style-src {_digests('.css')}; "
        "style-src-attr 'unsafe-inline'; img-src data:; connect-src 'self'; form-action 'self'; "
        "base-uri 'none'"
    )


def _digests(ending: str) -> str:
    hashes = (sha256(text.encode()) for name, text in _assets().items() if name.endswith(ending))
    return " ".join(f"'sha256-{b64encode(each.digest()).decode()}'" for each in hashes)


def _stand_in(found: re.Match[str]) -> str:
    code = ord(found[0])
    return chr(ord("␀") + code) if code < ord(" ") else "\N{REPLACEMENT CHARACTER}"


@cache
def _assets() -> dict[str, str]:
    found = sorted(files(__package__).joinpath("assets").iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in found if file.name[0] != "."}


@cache
def _inline(*names: str) -> Markup:
    """The elements that hold these stylesheets and scripts."""
    tagged = ((_TAGS[name.rpartition(".")[2]], _assets()[name]) for name in names)
    return Markup("\n".join(f"<{tag}>{text}</{tag}>" for tag, text in tagged))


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
        cost_note=parts.COST_NOTE,
        inline=_inline,
        Graph=Graph,
        policy=escape(content_security_policy()),
    )
    environment.filters.update(
        anchor=partial(quote, safe="", errors="replace"),
        arguments=quoting.arguments,
        bounds=parts.bounds,
        brief=wording.brief,
        claims=wording.claims,
        cost=parts.cost,
        excerpt=quoting.excerpt,
        gist=quoting.gist,
        in_utc=wording.in_utc,
        keyed_rows=tables.keyed_rows,
        marked=quoting.marked,
        money=parts.money,
        name=parts.name,
        nested=quoting.nested,
        oldest_first=tables.oldest_first,
        percent=parts.percent,
        plural=plural,
        seconds=parts.seconds,
        sentence=wording.sentence,
        thousands="{:,}".format,
        when=wording.when,
        whole_percent=wording.whole_percent,
    )
    return environment
