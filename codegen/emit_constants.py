"""Limits, rule codes and word lists, as constants of each language."""

import json
from collections import defaultdict
from collections.abc import Mapping
from string import Template
from typing import NamedTuple

from codegen.constants import Constant, groups
from codegen.source import NOTICE, PYTHON, Source


class Language(NamedTuple):
    """How a language writes constants. Each text is a `string.Template`."""

    #: Where a MODULE goes. Modules with the same path share a file, which starts with `header`.
    path: str
    header: str
    module: str
    constant: str
    #: A list's ITEMS, by its Python type.
    lists: Mapping[type, str]
    indent: str
    #: The module that holds a group, where the two names differ.
    homes: Mapping[str, str]


LANGUAGES = (
    Language(
        path=f"{PYTHON}/$MODULE.py",
        header=f'"""{NOTICE}"""\n\nfrom typing import Final\n',
        module="\n$CONSTANTS",
        constant="$NAME: Final = $VALUE\n",
        lists={list: "frozenset({\n$ITEMS})", tuple: "(\n$ITEMS)"},
        indent="    ",
        homes={"code_lists": "codes"},
    ),
    Language(
        path="generated/typescript/constants.ts",
        header=f"// {NOTICE}\n",
        module="\nexport const $MODULE = /* @__PURE__ */ Object.freeze({\n$CONSTANTS} as const);\n",
        constant="  $NAME: $VALUE,\n",
        lists={list: "[\n$ITEMS  ]", tuple: "[\n$ITEMS  ]"},
        indent="    ",
        homes={"code_lists": "words"},  # `codes` is public there, and holds only codes
    ),
)


def emit(source: Source) -> dict[str, str]:
    files = {f"{PYTHON}/__init__.py": f'"""{NOTICE}"""\n', f"{PYTHON}/py.typed": ""}
    for language in LANGUAGES:
        modules: dict[str, str] = defaultdict(str)
        for group, constants in groups(source).items():
            modules[language.homes.get(group, group)] += "".join(
                _fill(language.constant, NAME=name, VALUE=_literal(value, language))
                for name, value in constants.items()
            )
        for module, lines in modules.items():
            path = _fill(language.path, MODULE=module)
            code = _fill(language.module, MODULE=module, CONSTANTS=lines)
            files[path] = files.get(path, language.header) + code
    return files


def _literal(value: Constant, language: Language) -> str:
    if isinstance(value, int | str):
        return json.dumps(value)
    items = "".join(f"{language.indent}{json.dumps(item)},\n" for item in value)
    return _fill(language.lists[type(value)], ITEMS=items)


def _fill(template: str, **values: str) -> str:
    return Template(template).substitute(values)
