"""All that lists the contracts: their names and types, detection, and their checkers."""

import json

from codegen.contracts import Mark, Test, bears
from codegen.source import Source
from codegen.typescript.modules import SRC, module
from outcome_contract_codegen.typescript import PURE, block, camel_case, is_of_type, member

#: The shapes whose rules promise more than their schema does, with the type in models.ts for that.
_NARROWED = {"action-outcome": "ValidAction"}


def contracts(source: Source) -> str:
    names = json.dumps([contract.name for contract in source.contracts])
    shapes = {name: source.title(name) for name in source.documents}
    parsed = shapes | _NARROWED
    parsed |= {name: f"WithExtra<{parsed[name]}>" for name in source.with_extra_keys}
    documents = {
        each.name: f"{source.title(each.schema)}File" if each.lines else parsed[each.schema]
        for each in source.contracts
    }
    parts = [
        _interface("Shapes", "The type of each value that is checked.", shapes),
        _interface("Parsed", "The type of each once it has passed.", parsed),
        _interface("Documents", "The type of each contract's document.", documents),
        "export type Contract = keyof Documents;",
        f"export const CONTRACTS: readonly Contract[] = {PURE} Object.freeze({names});",
    ]
    titles = ", ".join(f"type {title}" for title in shapes.values())
    refined = "type ActionOutcome as ValidAction, type JournalFile, type WithExtra"
    return module(parts, {f"{SRC}/models": refined, "./types": titles})


def detection(source: Source) -> str:
    def misses(*kinds: str) -> list[str]:
        return [
            _branch(miss.marks, f'messages.{camel_case(miss.message)}("")')
            for miss in source.near_misses
            if miss.kind in kinds
        ]

    only_objects, nothing = "if (!isObject(value)) return undefined;", "return undefined;"
    marked = [_branch(each.marks, json.dumps(each.name)) for each in source.contracts]
    parts = [
        "/** The contract that a value means to follow. */\n"
        + block(
            "export function detect(value: unknown): Contract | undefined",
            [only_objects, *marked, nothing],
        ),
        "/** The finding for a value that wraps a document, and may bear its mark. */\n"
        + block(
            "export function wrapper(value: unknown): Finding | undefined",
            [only_objects, *misses("wrapper"), nothing],
        ),
        "/** The one finding for a value that follows no contract. It shows none of it. */\n"
        + block(
            "export function nearMiss(value: unknown): Finding",
            [
                'if (Array.isArray(value)) return messages.contractUnknownArray("");',
                'if (!isObject(value)) return messages.contractUnknownScalar("", value);',
                *misses("log", "hint"),
                'return messages.contractUnknownObject("");',
            ],
        ),
    ]
    imports = {
        f"{SRC}/findings": "type Finding, isObject",
        "./contracts": "type Contract",
        "./messages": "* as messages",
    }
    return module(parts, imports)


def document_types(source: Source) -> str:
    rows = [
        f'"{name}": {PURE} documentType("{name}", shapes.check{source.title(name)}),'
        for name in source.documents
    ]
    imports = {f"{SRC}/document-type": "documentType", "./shapes": "* as shapes"}
    return module([block("export const DOCUMENT_TYPES =", rows, ";")], imports)


def standard_schemas(source: Source) -> str:
    lines = "\n".join(
        f'export const {camel_case(each.name)}Schema = {PURE} schemaOf("{each.name}");'
        for each in source.contracts
    )
    return module([lines], {f"{SRC}/standard": "schemaOf"})


def _interface(name: str, about: str, members: dict[str, str]) -> str:
    lines = [f'"{key}": {type_};' for key, type_ in members.items()]
    return block(f"/** {about} */\nexport interface {name}", lines)


def _branch(marks: tuple[Mark, ...], result: str) -> str:
    return f"if ({bears(marks, _passes)}) return {result};"


def _passes(test: Test) -> str:
    value = "value"
    for key in test.path:
        value = member(value, key)
    match test.keyword:
        case "present":
            return f"{value} !== undefined"
        case "const":
            return f"{value} === {json.dumps(test.argument)}"
        case "type":
            return is_of_type(value, test.argument)
        case _:
            return f"Object.keys({value}).length <= {test.argument}"
