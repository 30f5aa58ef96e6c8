"""How Go spells names, text, blocks and files, as gofmt would leave them."""

import re
import textwrap
from collections.abc import Iterable

from outcome_contract_codegen.naming import one_line
from outcome_contract_codegen.types import Scalar

_INITIALISMS = {"api", "bom", "cr", "http", "id", "json", "ok", "rpc", "sql", "url", "uuid"}
_WIDTH = 97


def exported(name: str) -> str:
    """`parentId` is `ParentID`, and `needs-human` is `NeedsHuman`. Only ASCII is kept."""
    words = re.findall("[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z]+[0-9]*|[0-9]+", name)
    return "".join(w.upper() if w.lower() in _INITIALISMS else w.capitalize() for w in words)


def unexported(name: str) -> str:
    """`JSON_SYNTAX_LONE_CR` is `jsonSyntaxLoneCR`."""
    first, _, rest = name.partition("_")
    return first.lower() + exported(rest)


def quoted(text: str) -> str:
    """A string literal in ASCII. A lone surrogate becomes its three bytes, as the reader has it."""
    return '"' + re.sub(r'[^ -~]|["\\]', lambda match: _escaped(match[0]), text) + '"'


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    if "\ud800" <= character <= "\udfff":
        return "".join(f"\\x{byte:02x}" for byte in character.encode(errors="surrogatepass"))
    return f"\\u{ord(character):04x}" if character <= "\uffff" else f"\\U{ord(character):08x}"


def literal(value: Scalar) -> str:
    if isinstance(value, str):
        return quoted(value)
    return "nil" if value is None else str(value).lower()


def comment(text: str) -> str:
    """One paragraph of a doc comment, which nothing in the text can end or make a directive."""
    # gofmt curls doubled quotes, and takes "+build" at a line's start for a build constraint.
    plain = re.sub(r"(['`])\1+", '"', one_line(text)).replace("+build", "+ build")
    lines = textwrap.wrap(plain, _WIDTH, break_on_hyphens=False)
    return "".join(f"// {line}\n" for line in lines)


def block(head: str, lines: Iterable[str]) -> str:
    return f"{head} {{\n{indented(lines)}}}"


def composite(head: str, items: Iterable[str]) -> str:
    """A composite literal, with an item on each line."""
    return f"{head}{{\n{indented(f'{item},' for item in items)}}}"


def indented(lines: Iterable[str]) -> str:
    return textwrap.indent("".join(f"{line}\n" for line in lines), "\t")


def file(notice: str, package: str, imports: Iterable[str], parts: Iterable[str]) -> str:
    """The parts under a notice that they are generated, and those of the imports that they use."""
    code = "\n\n".join(parts)
    bare = re.sub(r'"(?:[^"\\\n]|\\.)*"|`[^`]*`|//.*', "", code)
    used = [f'"{path}"' for path in imports if re.search(rf"\b{path.rpartition('/')[2]}\.", bare)]
    listed = f"import (\n{indented(sorted(used))})\n\n" if used else ""
    return f"// {notice}\n\npackage {package}\n\n{listed}{code}\n"
