"""A method for each message and phrase of the catalogue."""

from collections.abc import Iterator

from codegen.messages import Hole, Message
from codegen.source import Source
from outcome_contract_codegen.go.spelling import block, composite, exported, quoted, unexported

#: For each format of a hole, its argument's type and what turns that into text.
_FORMATS = {
    "text": ("string", "{}"),
    "value": ("any", "show({})"),
    "kind": ("value", "kindOf({})"),
    "count": ("int", "figure({})"),
}


def messages(source: Source) -> Iterator[str]:
    yield "type messages struct{}"
    yield "type phrases struct{}"
    yield "// say makes a finding with each of the catalogue's messages.\nvar say messages"
    yield "// phrase gives the pieces that fill their holes.\nvar phrase phrases"
    for name, message in source.messages(flags=False).items():
        head = ", ".join(["pointer string", *_parameters(message)])
        fields = f"code: Code{exported(message.code)}, pointer: pointer, message: {_text(message)}"
        yield block(
            f"func (messages) {unexported(name)}({head}) finding", [f"return finding{{{fields}}}"]
        )
    for name, phrase in source.phrases.items():
        head = f"func (phrases) {unexported(name)}({', '.join(_parameters(phrase))}) string"
        yield block(head, [f"return {_text(phrase)}"])
    signs = [
        f"{{regexp.MustCompile({quoted(f'^(?:{pattern})')}), say.{unexported(name)}}}"
        for name, pattern in source.syntax_signs.items()
    ]
    yield composite("var syntaxSigns = []syntaxSign", signs)


def _parameters(message: Message) -> list[str]:
    return [f"{_name(hole)} {_FORMATS[hole.format][0]}" for hole in message.holes]


def _text(message: Message) -> str:
    return message.concatenated(quoted, lambda hole: _FORMATS[hole.format][1].format(_name(hole)))


def _name(hole: Hole) -> str:
    """The prefix keeps it apart from Go's keywords."""
    return f"the{hole.name.title()}"
