"""All that lists the contracts: their names and types, detection, and their checkers."""

import json

from codegen.contracts import Contract, Mark, Test
from codegen.source import Source
from codegen.typescript.modules import SRC, module
from outcome_contract_codegen.typescript import PURE, block, camel_case, is_of_type, member

#: The contracts whose documents have more to their type than their shape: see models.ts.
_REFINED = {"action-outcome": "WithExtra<ValidAction>"}


def contracts(source: Source) -> str:
    names = json.dumps([contract.name for contract in source.contracts])
    documents = [f'"{each.name}": {_document(source, each)};' for each in source.contracts]
    shapes = [f'"{name}": {_title(source, name)};' for name in source.documents]
    parts = [
        block(
            "/** The type of each contract's document. */\nexport interface Documents", documents
        ),
        block("/** The type of each value that is checked. */\nexport interface Shapes", shapes),
        "export type Contract = keyof Documents;",
        f"export const CONTRACTS: readonly Contract[] = {PURE} Object.freeze({names});",
    ]
    titles = ", ".join(f"type {_title(source, name)}" for name in source.documents)
    refined = "type ActionOutcome as ValidAction, type JournalFile, type WithExtra"
    return module(parts, {f"{SRC}/models": refined, "./types": titles})


def detection(source: Source) -> str:
    def misses(*kinds: str) -> list[str]:
        return [
            f'if ({_borne(miss.marks)}) return messages.{camel_case(miss.message)}("");'
            for miss in source.near_misses
            if miss.kind in kinds
        ]

    only_objects, nothing = "if (!isObject(value)) return undefined;", "return undefined;"
    marked = [f'if ({_borne(each.marks)}) return "{each.name}";' for each in source.contracts]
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
        f'"{name}": {PURE} documentType("{name}", shapes.check{_title(source, name)}),'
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


def _title(source: Source, schema: str) -> str:
    return str(source.schemas[schema]["title"])


def _document(source: Source, contract: Contract) -> str:
    title = _title(source, contract.schema)
    if contract.lines:
        return f"{title}File"
    return _REFINED.get(contract.name, title)


def _borne(marks: tuple[Mark, ...]) -> str:
    return " || ".join(" && ".join(map(_passes, mark)) for mark in marks)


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
