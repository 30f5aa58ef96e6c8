"""The generated half of the Go module: all of it but the rules, the kit and the reader."""

from collections.abc import Iterator

from codegen.checks import checks
from codegen.classes import classes
from codegen.constants import Constant, groups
from codegen.declarations import declarations
from codegen.go import contracts
from codegen.go.messages import messages
from codegen.go.shapes import shapes
from codegen.source import Source
from outcome_contract_codegen.go.spelling import (
    composite,
    exported,
    file,
    literal,
    quoted,
    unexported,
)
from outcome_contract_codegen.go.structs import Structs
from outcome_contract_codegen.naming import Names

#: The words that users need, with their doc comments. The others serve only the rules.
_PUBLIC_WORDS = {"ACTION_VERSION": "is the tag of an outcome/1."}


def emit(source: Source) -> dict[str, str]:
    modules = {
        "constants": _constants(source),
        "contracts": contracts.contracts(source),
        "detection": contracts.detection(source),
        "messages": messages(source),
        "shapes": shapes(checks(source, classes(source))),
        "types": _types(source),
    }
    notice = "Code generated from schemas/ by `nox -s generate`. DO NOT EDIT."
    return {
        f"go/{name}_gen.go": file(notice, "outcomecontract", ["encoding/json", "regexp"], parts)
        for name, parts in modules.items()
    }


def _types(source: Source) -> Iterator[str]:
    found = classes(source, source.typed)
    zero_is_absent = {
        (name, key)
        for name, schema in found.items()
        for key, field in schema.get("properties", {}).items()
        # A verdict leaves out a count of 0.
        if field.get("const") or field.get("minimum", 0) > 0 or name == "Validation"
    }
    declared = declarations(found, [*map(source.title, source.with_extra_keys)])
    return Structs(declared, Names(found), "", zero_is_absent).declare()


def _constants(source: Source) -> Iterator[str]:
    constants = groups(source)
    for name, limit in constants["limits"].items():
        yield f"// {exported(name)} is a limit of the contracts.\nconst {exported(name)} = {limit}"
    for rule in source.rules:
        name = f"Code{exported(rule['code'])}"
        code = quoted(rule["code"])
        about = f"// {name} is the code of the {rule['severity']} {code}."
        yield f"{about}\nconst {name} Code = {code}"
    for name, codes in constants["code_lists"].items():
        yield _constant(f"{unexported(name)}Codes", codes, "Code")
    for name, word in constants["words"].items():
        if name in _PUBLIC_WORDS:
            yield f"// {exported(name)} {_PUBLIC_WORDS[name]}\n{_constant(exported(name), word)}"
        else:
            yield _constant(unexported(name), word)


def _constant(name: str, value: Constant, item: str = "") -> str:
    if isinstance(value, int | str):
        return f"const {name} = {literal(value)}"
    item = item or ("int" if isinstance(value[0], int) else "string")
    return composite(f"var {name} = []{item}", map(literal, value))
