"""The catalogue's templates, parsed, so that an emitter can write a typed function for each."""

from collections.abc import Callable, Iterator
from string import Formatter
from typing import Any, NamedTuple

from codegen.errors import Unsupported

#: How a hole is filled: with text as it is, a JSON value, a JSON value's type, or an integer.
FORMATS = ("text", "value", "kind", "count")
#: The limits, and the texts derived from the contracts, that are written into a template by name.
Facts = dict[str, int | str]


class Hole(NamedTuple):
    name: str
    format: str


class Message(NamedTuple):
    """A problem's message, or a phrase to put in one, whose `code` is then empty."""

    #: The code and the variant, in snake_case: `journal_chain_first`.
    name: str
    code: str
    #: Literal text, with the limits written in, and the holes between it.
    parts: tuple[str | Hole, ...]

    @property
    def holes(self) -> list[Hole]:
        """The arguments of its function, in the order of their first use."""
        return list(dict.fromkeys(part for part in self.parts if isinstance(part, Hole)))

    def concatenated(self, literal: Callable[[str], str], hole: Callable[[Hole], str]) -> str:
        """An expression that joins its parts with `+`, given how a language spells each kind."""
        return " + ".join(hole(p) if isinstance(p, Hole) else literal(p) for p in self.parts)


def name_of(*words: str) -> str:
    """A code, with its variant if it has one, as an identifier in snake_case."""
    return "_".join(filter(None, words)).replace(".", "_").replace("-", "_")


def messages_of(rules: list[dict[str, Any]], facts: Facts, flags: bool) -> dict[str, Message]:
    found: dict[str, Message] = {}
    for rule in rules:
        code, stated = rule["code"], rule.get("message", {})
        templates = {"": stated} if isinstance(stated, str) else stated
        flagless = rule.get("without_flags", {})
        if strays := flagless.keys() - templates.keys():
            raise Unsupported(f"{code}: without_flags has {min(strays)}, but message does not.")
        for variant, template in (templates if flags else templates | flagless).items():
            if (name := name_of(code, variant)) in found:
                raise Unsupported(f"Two messages are named {name}; rename a variant.")
            found[name] = parse(name, code, template, facts)
    return found


def parse(name: str, code: str, template: str, facts: Facts) -> Message:
    parts: list[str | Hole] = []
    try:
        for part in _parts(template, facts):
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] += part
            elif part:
                parts.append(part)
    except ValueError as error:
        raise Unsupported(f"The template {name} in rules.json: {error}.") from None
    message = Message(name, code, tuple(parts))
    if len({hole.name for hole in message.holes}) < len(message.holes):
        raise Unsupported(f"The template {name} in rules.json has a hole with two formats.")
    return message


def _parts(template: str, facts: Facts) -> Iterator[str | Hole]:
    for text, name, spec, _ in Formatter().parse(template):
        yield text
        if name is None:
            continue
        if (fact := facts.get(name)) is not None and spec in ("", "mib"):
            yield fact if isinstance(fact, str) else f"{fact >> 20 if spec else fact:,}"
        elif "_" in name:
            raise ValueError(f"expected the name of a limit, plain or with :mib, in {{{name}}}")
        elif not (name.isalpha() and name.islower()) or name == "pointer":
            raise ValueError(f'expected one lower-case word other than "pointer" in {{{name}}}')
        elif (spec or "text") not in FORMATS:
            raise ValueError(f"expected one of {', '.join(FORMATS)} after the colon, not {spec}")
        else:
            yield Hole(name, spec or "text")
