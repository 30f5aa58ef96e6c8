"""A Python function for each message and phrase, so that mypy checks its name and arguments.

`messages.py` builds on the package's `Finding` and `show`, so import it from inside the package.
`phrases.py` imports nothing, so that the module of `show` can use it.
"""

import json

from codegen.errors import Unsupported
from codegen.messages import Hole, Message
from codegen.source import NOTICE, PYTHON, Source

#: For each format of hole, its argument's type and the f-string's field.
_HOLES = {
    "text": ("str", "{%s}"),
    "value": ("object", "{show(%s)}"),
    "kind": ("object", "{kind_of(%s)}"),
    "count": ("int", "{%s:,}"),
}
_IMPORTS = """\
from outcome_contract._text.wording import kind_of, show
from outcome_contract.findings import Finding
"""


def emit(source: Source) -> dict[str, str]:
    signs = "".join(
        f"    ({json.dumps(pattern)}, {name}),\n" for name, pattern in source.syntax_signs.items()
    )
    messages = [*map(_message, source.messages().values()), f"SYNTAX_SIGNS = (\n{signs})\n"]
    phrases = map(_phrase, source.phrases.values())
    return {
        f"{PYTHON}/messages.py": "\n\n".join([f'"""{NOTICE}"""\n\n{_IMPORTS}', *messages]),
        f"{PYTHON}/phrases.py": "\n\n".join([f'"""{NOTICE}"""\n', *phrases]),
    }


def _message(message: Message) -> str:
    parameters = ", ".join(["pointer: str", *map(_parameter, message.holes)])
    wording = f"lambda: {_text(message)}" if message.holes else _text(message)
    return (
        f"def {message.name}({parameters}) -> Finding:\n"
        f'    return Finding("{message.code}", pointer, {wording})\n'
    )


def _phrase(phrase: Message) -> str:
    if any(hole.format in ("value", "kind") for hole in phrase.holes):
        raise Unsupported(f"The phrase {phrase.name} may hold only text and counts.")
    parameters = ", ".join(map(_parameter, phrase.holes))
    return f"def {phrase.name}({parameters}) -> str:\n    return {_text(phrase)}\n"


def _parameter(hole: Hole) -> str:
    return f"{hole.name}: {_HOLES[hole.format][0]}"


def _text(message: Message) -> str:
    """The message as a string literal, or as an f-string if it has holes."""
    if not message.holes:
        return repr("".join(map(str, message.parts)))
    pieces = (
        _HOLES[part.format][1] % part.name
        if isinstance(part, Hole)
        else part.replace("{", "{{").replace("}", "}}")
        for part in message.parts
    )
    return f"f{''.join(pieces)!r}"
