"""All that lists the contracts: their names, their Parse functions, and detection."""

from collections.abc import Iterator

from codegen.contracts import Contract, Mark, Test, bears
from codegen.source import Source
from outcome_contract_codegen.go.spelling import (
    block,
    comment,
    composite,
    exported,
    quoted,
    unexported,
)


def contracts(source: Source) -> Iterator[str]:
    for each in source.contracts:
        title = exported(each.name)
        yield (
            comment(f"Contract{title} is the contract whose documents are of the type {title}.")
            + f'const Contract{title} Contract = "{each.name}"'
        )
    yield composite("var contracts = []string", [quoted(each.name) for each in source.contracts])
    # In a map literal gofmt would line the values up, by rules that are its own to change.
    rows = [
        f'documentTypes["{name}"] = '
        f"documentType{{check{exported(name)}, func() any {{ return new({exported(name)}) }}}}"
        for name in source.documents
    ]
    yield "var documentTypes = map[string]documentType{}"
    yield block("func init()", rows)
    for each in source.contracts:
        yield from _parse_functions(each)


def _parse_functions(contract: Contract) -> Iterator[str]:
    title = exported(contract.name)
    signature = f"Parse{title}(data []byte) (*{title}, error)"
    yield comment(
        f"Parse{title} checks the text of one {contract.name}, and gives it typed. "
        "Its error is an *InvalidDocument, with every problem. Warnings do not stop it."
    ) + block(f"func {signature}", [f"return Checker{{}}.Parse{title}(data)"])
    yield comment(
        f"Parse{title} is the function Parse{title}, with the checker's settings."
    ) + block(f"func (c Checker) {signature}", [f"return parse[{title}](c, data, Contract{title})"])


def detection(source: Source) -> Iterator[str]:
    def misses(tail: str, *kinds: str) -> list[str]:
        return [
            _branch(miss.marks, f'say.{unexported(miss.message)}(""){tail}')
            for miss in source.near_misses
            if miss.kind in kinds
        ]

    marked = [_branch(each.marks, f"Contract{exported(each.name)}") for each in source.contracts]
    yield comment("detect gives the contract that a value means to follow, if any.") + block(
        "func detect(v value) Contract", [*marked, "return Detect"]
    )
    yield comment(
        "wrapper gives the finding for a value that wraps a document, and may bear its mark."
    ) + block("func wrapper(v value) *finding", [*misses(".ref()", "wrapper"), "return nil"])
    yield comment(
        "nearMiss gives the one finding for a value that follows no contract. It shows none of it."
    ) + block(
        "func nearMiss(v value) finding",
        [
            block("if v.is(kindArray)", ['return say.contractUnknownArray("")']),
            block("if !v.is(kindObject)", ['return say.contractUnknownScalar("", v)']),
            *misses("", "log", "hint"),
            'return say.contractUnknownObject("")',
        ],
    )


def _branch(marks: tuple[Mark, ...], result: str) -> str:
    return block(f"if {bears(marks, _passes)}", [f"return {result}"])


def _passes(test: Test) -> str:
    value = "v" + "".join(f".get({quoted(key)})" for key in test.path)
    match test.keyword:
        case "present":
            return f"{value}.exists()"
        case "const":
            return f"{value}.isText({quoted(test.argument)})"
        case "type":
            return f"{value}.is(kind{test.argument.title()})"
        case _:
            return f"{value}.size() <= {test.argument}"
