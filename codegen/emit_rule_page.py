"""The docs' page of rules."""

import textwrap
from collections import defaultdict

from codegen.source import NOTICE, Source

_INTRODUCTION = """\
# Rules

Every problem carries one of these codes, and `outcomes explain CODE` prints its entry. Codes are
stable; the wording of messages is not. "Checked by" says where a rule lives: in the JSON `reader`,
in the `schema`, or in `code`, which a JSON Schema validator alone does not cover.
"""
_ORDER = """\
## Which problem is reported

After one of these codes, nothing else in the document is checked (in a journal, a `json` code stops
only its line). Ignoring the code skips the document, and does not pass it.

{stops}

A value with several shape faults gets only the first of these, and nothing inside it is reported.
A rule checked by `code` is silent where a value that it reads has a shape fault.

{ranks}"""


def emit(source: Source) -> dict[str, str]:
    lines = [f"<!-- {NOTICE} -->", _INTRODUCTION]
    families = defaultdict(list)
    for rule in source.rules:
        families[rule["code"].partition(".")[0]].append(rule)
    for family, rules in families.items():
        lines += [f"## {family}", ""]
        lines += ["| Code | Severity | Checked by | Rule | Fix | Points at |", "|---" * 6 + "|"]
        for rule in rules:
            cells = [rule[key] for key in ("severity", "checked_by", "reason", "fix", "points_at")]
            lines.append(f"| `{rule['code']}` | {' | '.join(cells)} |")
        lines.append("")
    stops = ", ".join(f"`{code}`" for code in source.stops)
    ranks = "".join(f"{n}. `{code}`\n" for n, code in enumerate(source.shape_precedence, 1))
    lines.append(
        _ORDER.format(stops=textwrap.fill(stops, 100, break_on_hyphens=False), ranks=ranks)
    )
    return {"docs/rules.md": "\n".join(lines)}
