"""A generated module's imports."""

import re
from collections.abc import Iterable

from outcome_contract_codegen.typescript import code_only

#: The hand-written code, from generated/typescript.
SRC = "../../typescript/src"


def module(parts: Iterable[str], imports: dict[str, str]) -> str:
    """The parts, under the imports that they use. `imports` maps a path to the names it offers."""
    code = "\n\n".join(parts)
    words = set(re.findall(r"\w+", code_only(code)))
    head = ""
    for path, offered in imports.items():
        if used := [name for name in offered.split(", ") if name.split()[-1] in words]:
            names = offered if offered.startswith("*") else f"{{ {', '.join(used)} }}"
            head += f'import {names} from "{path}.js";\n'
    return f"{head}\n{code}\n".lstrip()
