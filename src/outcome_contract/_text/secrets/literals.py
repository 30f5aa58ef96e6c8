"""Telling a secret from code that only fetches one: `token=a1b2c3d4` from `token=next_token`.

Without quotes the two can look alike, so the less its place looks like a setting, the less a value
may look like a name.
"""

import re
from typing import NamedTuple

_LONGER_THAN_A_WORD = 12
_LONGER_THAN_A_VARIABLE = 16
_LONGER_THAN_A_NAME = 24

_QUALIFIED_KEY = re.compile(
    rb"(?i)(?:api|access|secret|private|auth|signing|encryption|license|master|client|app|account"
    rb"|service|deploy|admin|subscription|openai|anthropic|stripe)[_.-]?key\Z"
)
# Keys that may hold a hash or an id, and open nothing.
_PLAIN_KEY = re.compile(
    rb"PUBLI|CACHE|IDEMPOTEN|PRIMARY|FOREIGN|PARTITION|SORT|SHARD|\bROW|OBJECT|HASH|DEDUP|GPG|S3"
)
_REFERENCE = re.compile(
    rb"""
      [-+]?[\d_.,]+\Z | -?0x[\da-fA-F]{1,16}\Z  # A number.
    | \$(?: [A-Za-z_]+\d?(?:\Z|->|:|\.) | [A-Z_]\w*(?:\W|\Z) | \d/ | \( )  # A shell's variable.
    | %(?: \w+%(?!\w) | \(\w+\) )  # One of Windows, or of a format string.
    | .*(?: [$\#]\{ | \$\([\w/.-]+(?:[ )]|\Z) | \{\{ | \{\w{2,}\} )  # A template.
    | [~.]*/[a-z._/-]+\Z | \w+://  # A path or an address.
    | [*xX.]+\Z | .*\[secret:  # What is hidden already.
    | [,;)\]}]*\s | \.\w+\(  # What follows an empty string, whose quotes read as a run.
    """,
    re.VERBOSE,
)
# A placeholder, an expression, or the rest of an operator. A password may begin so too.
_OPENS_AS_CODE = re.compile(rb"[{<\[(,;)\]}=>~]")
# A call or an index. In code, no letter or digit follows a closing bracket.
_CALL = re.compile(rb"[!&*@]?[A-Za-z_][\w.?!:>-]*([(\[<{])(?!.*(?<!\[)[)\]>}][A-Za-z\d])")
_NAME = re.compile(rb"[!&*@$]?[A-Za-z_]\w*(?:(?:[?!]?\.|::|->)[A-Za-z_]\w*)*[!?:]?")
_EXPRESSION = re.compile(rb"[-+]|[\w.]+(?:[+*|][\w.]+)+\Z|.*(?:\.\w+\(|==[^=])")
_SYMBOL = re.compile(rb"\w[#$%^@!+]\w")
_FETCHED = re.compile(rb"(?:self|this|process|os|env|args|config|settings|secrets|var)\.[A-Za-z_]")
_DECLARED = re.compile(rb"\b(?:const|let|var|val|final|mut|local|my|String)\s+\$?\Z")
_NAMES_A_SECRET = re.compile(rb"(?:[._](?i:password|secret|token|key)|Password|Secret|Token|Key)\Z")
_DESCRIBES = re.compile(
    rb"(?:required|optional|undefined|password|disabled|encrypted|redacted|nullable|function"
    rb"|incorrect|mismatch|provided|unchanged)\Z"
)
# Digits that names have: those of an encoding or an algorithm, a version, and 2 for "to".
_DIGITS_OF_NAMES = re.compile(
    rb"(?i)(?:base|b)(?:32|58|64|85)|sha_?(?:1|224|256|384|512|3)|md5|utf_?(?:8|16|32)|oauth_?[12]"
    rb"|(?:u?int|float|bytes|aes|crc|[hre]s)(?:8|16|32|64|128|256)|i18n|t9n|k8s|x509|ed25519|pbkdf2"
    rb"|(?<![a-z\d])(?:s3|ec2|b2b|auth0)|_v?\d(?!\d)"
    rb"|(?<=[a-z])2(?=bytes|str|hex|int|json|dict|list|text|vec|token|id|base|b64|bin)"
)
_DIGIT_THEN_LETTER = re.compile(rb"\d[^\w\s,-]?[A-Za-z]")
# Points for each match: roughly the log of how much likelier it is in random text than in a name.
_SIGNS_OF_CHANCE = [
    (re.compile(pattern), points)
    for pattern, points in (
        (rb"(?i)[jqxz]", 2),
        (rb"(?i)[bkvwy]", 1),
        (rb"(?i)[etaoinsr]", -0.7),
        (rb"[a-z][A-Z]", 1.5),
        (rb"[A-Z][A-Z][a-z]|\d[a-z]", 2),
        (rb"(?<=[a-z])[a-z]", -0.5),
    )
]
_MOST_POINTS_OF_A_NAME = 2  # About one in a thousand names in Python and JavaScript has more.


class Assignment(NamedTuple):
    """`lead name sign quote value quote after`, where the name ends in a word of this `kind`."""

    kind: str
    lead: bytes  # The end of what comes before it on its line.
    name: bytes
    sign: bytes  # With any spaces around it.
    quote: bytes
    value: bytes
    after: bytes  # The next character, or the one after a space.

    @property
    def follows_a_word(self) -> bool:
        """As in a sentence, or after `export`."""
        return self.lead.rstrip()[-1:].isalpha()

    @property
    def is_yaml(self) -> bool:
        """A colon, and a value that ends its line: not a type, nor an entry of a map in code."""
        ends_line = self.after in (b"", b"\n", b"\r", b"#", b'"')
        return ends_line and self.sign.startswith(b": ")

    @property
    def is_setting(self) -> bool:
        """As in a shell, a `.env` file, an option, an address or a connection string."""
        if self.sign == b">":
            return True
        if self.sign == b"=" and (self.name[:1] == b"-" or self.lead[-1:] in (b"?", b"&", b";")):
            return True
        if self.sign == b"=" and b"." in self.name and not self.lead:  # A Java property.
            return not _FETCHED.match(self.name)
        return self.name.isupper() and (self.sign == b"=" or self.is_yaml)

    @property
    def is_code(self) -> bool:
        """A declaration, a field of an object, or an argument."""
        if _FETCHED.match(self.name) or _DECLARED.search(self.lead):
            return True
        if self.sign.strip() == b":=":
            return not self.name.isupper()
        if self.is_setting and not self.lead:
            return False
        closers = (b",", b")") if self.is_setting else (b",", b")", b";")
        return self.after in closers and not (self.follows_a_word and self.sign == b"=")


def is_reference(value: bytes) -> bool:
    """Whether a value is a number, a variable, a template or a path, wherever it stands."""
    return bool(_REFERENCE.match(value))


def is_secret(found: Assignment) -> bool:
    """Whether the value is itself a secret."""
    value = found.value
    if is_reference(value) or not _has_secret_name(found):
        return False
    if _OPENS_AS_CODE.match(value):
        return (bool(found.quote) or not found.is_code) and _is_random(value)
    if found.quote:
        return _is_quoted_secret(found)
    if call := _CALL.match(value):
        is_typed = found.is_setting and call[1] == b"<"  # No setting is given a generic type.
        return is_typed or (not found.is_code and _is_random(value))
    if _NAME.fullmatch(value):
        return not _FETCHED.match(value) and _is_secret_not_name(found)
    if found.is_setting or _is_random(value):
        return True
    if b"=" in found.sign:
        return not _EXPRESSION.match(value)
    is_entry = found.is_yaml and not found.follows_a_word
    return bool(
        _digits(value) or (is_entry and (found.kind == "password" or _SYMBOL.search(value)))
    )


def _has_secret_name(found: Assignment) -> bool:
    """Most keys are a map's or a cache's. `MAPS_KEY` is told from those by its value."""
    name, value = found.name, found.value
    if found.kind != "key":
        return name.isupper() or not name.lower().endswith(b"_pass")  # Not a `first_pass`.
    if _QUALIFIED_KEY.search(name):
        return True
    if not name.endswith(b"_KEY") or _PLAIN_KEY.search(name) or not _is_random(value):
        return False
    return len(value) >= _LONGER_THAN_A_NAME or value not in (value.lower(), value.upper())


def _is_quoted_secret(found: Assignment) -> bool:
    """Several words are a passphrase only where they are unlikely to be a label or a message."""
    if b" " not in found.value:
        return True
    if found.quote == b"`":  # A shell runs it.
        return False
    if found.sign.strip() == b"=" and (found.kind == "password" or found.is_setting):
        return True
    is_sentence = found.value[:1].isupper() or found.kind.encode() in found.value
    return found.kind in ("password", "secret") and b"_" in found.name and not is_sentence


def _is_secret_not_name(found: Assignment) -> bool:
    """For a value without quotes that could be a variable's name."""
    value, digits = found.value, _digits(found.value)
    if b"." in value and _NAMES_A_SECRET.search(value):
        return False
    if _is_random(value):
        return True
    if found.is_setting:
        is_constant = value.isupper() and b"_" in value
        return bool(digits) or not (is_constant or found.is_code)
    if b"." in value or found.is_code:
        return False
    if digits:  # One alone may only number a variable, as in `tokenizer2`.
        is_likely = digits > 1 or found.kind == "password" or found.sign == b"=" or found.is_yaml
        return is_likely and not _NAMES_A_SECRET.search(value)
    return value.isalpha() and _is_secret_word(found)


def _is_secret_word(found: Assignment) -> bool:
    """For a value of letters alone, given to a name that is not in capitals."""
    value, is_password = found.value, found.kind == "password"
    if found.sign == b"=":
        if value.islower():
            return value not in found.name.lower()
        return value[:1].isupper() and (is_password or not _NAMES_A_SECRET.search(value))
    if found.follows_a_word or (b":" in found.sign and not found.is_yaml):
        return False
    if value.islower():
        is_config = is_password and found.is_yaml and not _DESCRIBES.match(value)
        return is_config or len(value) >= _LONGER_THAN_A_VARIABLE
    is_long = len(value) >= _LONGER_THAN_A_WORD and b"Password" not in value
    return is_password and found.is_yaml and is_long


def _digits(value: bytes) -> int:
    """How many it has, other than those that names commonly have."""
    return len(re.findall(rb"\d", _DIGITS_OF_NAMES.sub(b"", value)))


def _is_random(value: bytes) -> bool:
    """Whether it is unlike a name: broken up by digits, or else by capitals and rare letters."""
    value = _DIGITS_OF_NAMES.sub(b"_", value)
    if any(len(_DIGIT_THEN_LETTER.findall(part)) > 1 for part in value.split(b".")):
        return True
    total = sum(points * len(sign.findall(value)) for sign, points in _SIGNS_OF_CHANCE)
    return total > _MOST_POINTS_OF_A_NAME
