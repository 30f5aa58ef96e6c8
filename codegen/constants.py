"""The constants that every language's rules read, in groups."""

from codegen.messages import name_of
from codegen.source import Source

#: A list is a set of words to look among; a tuple is one whose order matters.
Constant = int | str | list[str] | list[int] | tuple[str, ...]


def groups(source: Source) -> dict[str, dict[str, Constant]]:
    def codes_where(key: str, *values: str) -> list[str]:
        return [rule["code"] for rule in source.rules if rule[key] in values]

    return {
        "limits": {name.upper(): limit for name, limit in source.limits.items()},
        "codes": {name_of(rule["code"]).upper(): rule["code"] for rule in source.rules},
        "code_lists": {
            "WARNINGS": codes_where("severity", "warning"),
            "STOPS": source.stops,
            "SHAPE": codes_where("checked_by", "reader", "schema"),
            "SHAPE_PRECEDENCE": tuple(source.shape_precedence),
        },
        "words": {name.upper(): word for name, word in source.words.items()},
    }
