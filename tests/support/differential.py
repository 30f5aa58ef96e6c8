"""Seeded, mutated documents, and how another language's verdicts on them are held to Python's."""

import json
import re

from msgspec import to_builtins

from codegen.source import Source
from outcome_contract import validate_json
from outcome_contract.conformance import load_cases
from outcome_contract_generated import limits
from tests.support import documents
from tests.support.mutations import mutate, places
from tests.support.programs import ROOT

CONTRACTS = [*documents.MAKERS, "journal"]
#: JSON that no Python value is written as.
LITERALS = [
    *(b"1.0", b"1E3", b"-0", b"-0.0", b"2.0", b"1e-400", b"1e999", b"-1e999", b"9" * 400),
    *(b"9007199254740991.4", b"9007199254740992", b"9007199254740993", b"1.7976931348623157e308"),
    *(b'"\\ud83d\\ude00"', b'"\\udc00\\ud83d"', b'"\\u0020"', b'"\\u180e"', b'"\\u200b"'),
    *(b'{"__proto__":{"kind":"New"}}', b'{"constructor":1,"toString":null}', b"[" * 40 + b"]" * 40),
    *(b'{"kind":1,"kind":"New","source":"user"}', b"NaN", b"-Infinity", b"01", b"1.", b"'a'"),
]
SPLINTERS = [
    *(bytes([byte]) for byte in b' \t\r\n\0\x0b\x0c",:{}[]\\/-e\xff\xc3'),
    *(mark.encode() for mark in "\ufeff\xa0\u2028\x85😀"),
    *(b"\xed\xa0\xbd", b"\xc0\x80", b"\xf0\x9f", b"\r\n", b"\n\n"),
]
#: A tool's own exit codes, and the names that it gives states. tests/go/probe has the same.
OWN_EXITS = {"possibly-done": 3}, {"uncertain": "possibly-done", "queued": "error"}
_ODD_ENDS = ["", ".", " . .\n", "\ufeff", "\x1c", "\x85.", "\r\n two \n lines", "\u2028", "\0"]
_MARK = "<a literal goes here>"

_SOURCE = Source(ROOT)
#: The hints that name `--at` or `--each` in Python, and what the other languages say instead.
_WITHOUT_FLAGS = {
    flagged.parts[0]: plain.parts[0]
    for flagged, plain in zip(
        _SOURCE.messages().values(), _SOURCE.messages(flags=False).values(), strict=True
    )
    if flagged != plain
}
#: A number that Python spells otherwise, or that it holds more exactly than a double does.
_AWKWARD_NUMBER = re.compile(r"(?<=^found )-?(\d{16,}…?|[\d.]+e[+-]\d+|0\.0000\d+)(?=[;,])")


def cases(rng, count):
    """Yields the bytes of a document, and the contract to ask for, if any."""
    for _ in range(count):
        contract = rng.choice(CONTRACTS)
        data = _journal(rng) if contract == "journal" else _mutated(rng, _valid(rng, contract))
        if rng.random() < 0.12:
            data = _damaged(rng, data)
        yield data, rng.choices([contract, None, rng.choice(CONTRACTS)], [12, 7, 1])[0]


def oddly_worded(rng):
    """An `outcome/1` whose texts start and end in ways that each kit must trim alike."""
    outcome = documents.action(rng)
    outcome["postcondition"]["how"] = rng.choice(["not checked", "read"]) + rng.choice(_ODD_ENDS)
    if error := outcome.get("error"):
        error["problem"] = rng.choice(_ODD_ENDS) + error["problem"] + rng.choice(_ODD_ENDS)
        error["fix"] = rng.choice([None, "", "ls ." + rng.choice(_ODD_ENDS)])
        error["exit"] = rng.choice([0, 1, 2, 7, 2.0])
    return outcome


def fixtures():
    """The suite's cases, but for those on which the contract allows two answers."""
    return [(case.data(), case.contract) for case in load_cases() if not case.or_problems]


def disagreements(batch, validations, seen):
    """Each case whose validation, as JSON, is not Python's. `seen` counts the codes met.

    A language may leave out a problem's line or column, but what it gives must be Python's.
    """
    found = []
    for (data, contract), theirs in zip(batch, validations, strict=True):
        ours = to_builtins(validate_json(data, contract))
        seen.update({problem["code"] for problem in ours["problems"]} or ["clean"])
        places = {(p["code"], p.get("line") or 1, p.get("column")) for p in ours["problems"]}
        places |= {(code, line, None) for code, line, _ in places}
        stated = {
            (p["code"], p["line"], p.get("column")) for p in theirs["problems"] if "line" in p
        }
        if _verdict(ours) != _verdict(theirs) or not stated <= places:
            found.append({"data": data[:2000], "as": contract, "python": ours, "other": theirs})
    return found


def _verdict(validation):
    """What every language must give alike."""
    problems = sorted(map(said, validation["problems"]))
    return [validation[key] for key in ("ok", "documents", "invalid", "omitted")], problems


def said(problem):
    """A problem, as every language must give it."""
    message = _WITHOUT_FLAGS.get(problem["message"], problem["message"])
    neutral = _AWKWARD_NUMBER.sub("N", message)
    return problem["code"], problem["severity"], problem["pointer"], neutral


def _valid(rng, contract):
    if contract in ("segment", "analysis"):
        document = documents.MAKERS[contract](rng, rng.randint(1, 6))
        for _, container, key in places(document):
            if key == "trigger" and rng.random() < 0.05:
                container[key]["kind"] = "Correction"
            if key == "notes" and rng.random() < 0.05:
                container[key] = "😀" * (limits.MAX_NOTES_CHARS + rng.randint(0, 1))
        return document
    document = documents.MAKERS[contract](rng)
    if contract == "operation-outcome" and rng.random() < 0.15:
        document["evidence"] = _evidence_at_a_limit(rng)
    if contract == "action-outcome" and rng.random() < 0.5:
        document["state"] = rng.choice(documents.STATES)
        document["postcondition"]["holds"] = rng.choice([True, False, None])
        document["effect"] = rng.choice(["private", "others"])
        document["audience"]["who"] = rng.choice(["the team", "\ufeffUsers.", "uſers", "user ."])
        del document["next"][rng.randint(0, 1) :]
        document.get("error", {})["fix"] = rng.choice([None, " \0", "\x85"])
    return document


def _evidence_at_a_limit(rng):
    slack = rng.randint(-2, 2)
    if rng.random() < 0.1:
        return [0] * (limits.MAX_EVIDENCE_VALUES + slack)
    if rng.random() < 0.3:
        depth = limits.MAX_EVIDENCE_DEPTH + slack
        return json.loads("[" * depth + rng.choice(["", "1"]) + "]" * depth)
    # Each comes with the bytes that JSON.stringify writes for it.
    item, size = rng.choice(
        [(1e20, 21), (1e21, 5), (1e-7, 4), (1.0, 1), ("\ud83d", 8), ("😀", 6), ("\x7f\n", 5)]
    )
    return [*[item] * 9, "a" * (limits.MAX_EVIDENCE_BYTES + slack - 9 * (size + 1) - 4)]


def _mutated(rng, document, indents=(None, None, 1)):
    for _ in range(rng.choice([0, 1, 1, 1, 2, 3])):
        document, _ = mutate(rng, document)
    if rng.random() < 0.2:
        _, container, key = rng.choice(list(places(document)))
        container[key] = _MARK
    text = documents.text_of(document, indent=rng.choice(indents))
    return text.replace(json.dumps(_MARK).encode(), rng.choice(LITERALS))


def _journal(rng):
    entries = list(documents.journal(rng, rng.randint(0, 5)))
    if len(entries) > 2 and rng.random() < 0.2:
        one, other = rng.sample(entries[1:], 2)
        key = rng.choice(list(one))
        other[key] = one[key]
    lines = [
        _mutated(rng, entry, [None]) if rng.random() < 0.25 else documents.text_of(entry)
        for entry in entries
    ]
    if rng.random() < 0.3:
        start = rng.randrange(len(lines))
        lines[start : start + rng.randint(0, 1)] = rng.choices(
            [*lines, b"", b" ", b"[]", b"7"], k=rng.randint(0, 2)
        )
    ending = rng.choice([b"\n", b"\n", b"\r\n"])
    return ending.join(lines) + rng.choice([ending, b""])


def _damaged(rng, data):
    at = rng.choice([0, len(data), *rng.choices(range(len(data) + 1), k=3)])
    if rng.random() < 0.05:
        return data.decode(errors="replace").encode(rng.choice(["utf-16", "utf-16-be", "utf-32"]))
    if rng.random() < 0.3:
        return data[:at]
    return data[:at] + rng.choice(SPLINTERS) + data[at + rng.randint(0, 1) :]
