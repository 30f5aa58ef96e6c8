"""A function for each message and phrase of the catalogue."""

import json

from codegen.messages import Message
from codegen.source import Source
from codegen.typescript.modules import SRC, module
from outcome_contract_codegen.typescript import block, camel_case

#: For each format of a hole, its argument's type and what turns that into text.
_FORMATS = {
    "text": ("string", "{}"),
    "value": ("unknown", "show({})"),
    "kind": ("unknown", "kindOf({})"),
    "count": ("number", "figure({})"),
}
_IMPORTS = {
    f"{SRC}/counting": "figure",
    f"{SRC}/findings": "type Finding",
    f"{SRC}/wording": "kindOf, show",
}


def messages(source: Source) -> str:
    functions = [_function(message) for message in source.messages(flags=False).values()]
    signs = "".join(
        f"  [{json.dumps(pattern)}, {camel_case(name)}],\n"
        for name, pattern in source.syntax_signs.items()
    )
    table = (
        "/** What the text at a syntax fault starts with, and what that means. */\n"
        f"export const SYNTAX_SIGNS: [string, (pointer: string) => Finding][] = [\n{signs}];"
    )
    return module([*functions, table], _IMPORTS)


def phrases(source: Source) -> str:
    members = [
        f"{camel_case(name)}: ({', '.join(_parameters(phrase))}) => {_text(phrase)},"
        for name, phrase in source.phrases.items()
    ]
    return module([block("export const phrases =", members, ";")], _IMPORTS)


def _function(message: Message) -> str:
    parameters = ", ".join(["pointer: string", *_parameters(message)])
    return block(
        f"export function {camel_case(message.name)}({parameters}): Finding",
        [f"return {{ code: {json.dumps(message.code)}, pointer, message: {_text(message)} }};"],
    )


def _parameters(message: Message) -> list[str]:
    return [f"{hole.name}: {_FORMATS[hole.format][0]}" for hole in message.holes]


def _text(message: Message) -> str:
    return message.concatenated(json.dumps, lambda hole: _FORMATS[hole.format][1].format(hole.name))
