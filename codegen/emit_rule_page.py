"""The docs' page of rules and limits."""

from itertools import groupby

from codegen.source import NOTICE, Source

_INTRODUCTION = """\
# Rules

Every problem carries one of these codes, and `outcomes explain CODE` prints its entry. Codes are
stable; the wording of messages is not. "Checked by" says where a rule lives: in the JSON `reader`,
in the `schema`, or in `code`, which a JSON Schema validator alone does not cover.
"""


def emit(source: Source) -> dict[str, str]:
    lines = [f"<!-- {NOTICE} -->", _INTRODUCTION]
    for family, rules in groupby(source.rules, lambda rule: rule["code"].partition(".")[0]):
        lines += [f"## {family}", ""]
        lines += ["| Code | Severity | Checked by | Rule | Fix | Points at |", "|---" * 6 + "|"]
        for rule in rules:
            cells = [rule[key] for key in ("severity", "checked_by", "reason", "fix", "points_at")]
            lines.append(f"| `{rule['code']}` | {' | '.join(cells)} |")
        lines.append("")
    return {"docs/rules.md": "\n".join(lines)}
