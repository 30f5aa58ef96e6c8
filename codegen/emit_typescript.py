"""The generated half of the npm package: all of it but the rules, the kit and the reader."""

from codegen.checks import checks
from codegen.classes import classes
from codegen.declarations import declarations
from codegen.source import NOTICE, Source
from codegen.typescript import contracts, messages
from codegen.typescript.shapes import shapes
from outcome_contract_codegen.typescript import declaration


def emit(source: Source) -> dict[str, str]:
    declared = declarations(classes(source, source.typed))
    modules = {
        "types": "\n".join(f"{declaration(*each)}\n" for each in declared.items()),
        "shapes": shapes(checks(source, classes(source))),
        "messages": messages.messages(source),
        "phrases": messages.phrases(source),
        "contracts": contracts.contracts(source),
        "detection": contracts.detection(source),
        "document-types": contracts.document_types(source),
        "standard": contracts.standard_schemas(source),
    }
    return {
        f"generated/typescript/{name}.ts": f"// {NOTICE}\n\n{code}"
        for name, code in modules.items()
    }
