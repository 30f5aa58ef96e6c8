"""Generated from schemas/ by `nox -s generate`. Do not edit."""


def null() -> str:
    return 'null'


def boolean() -> str:
    return 'a boolean'


def string() -> str:
    return 'a string'


def number() -> str:
    return 'a number'


def integer() -> str:
    return 'an integer'


def array() -> str:
    return 'an array'


def object() -> str:
    return 'an object'


def either(others: str, last: str) -> str:
    return f'{others} or {last}'


def did_you_mean(choice: str) -> str:
    return f' (did you mean {choice}?)'


def one_character() -> str:
    return '1 character'


def characters(length: int) -> str:
    return f'{length:,} characters'


def one_item() -> str:
    return '1 item'


def items(length: int) -> str:
    return f'{length:,} items'


def one_key() -> str:
    return '1 key'


def keys(length: int) -> str:
    return f'{length:,} keys'


def one_unknown_key() -> str:
    return '1 unknown key'


def unknown_keys(length: int) -> str:
    return f'{length:,} unknown keys'


def match_of(pattern: str) -> str:
    return f'a match of {pattern}'


def more_choices(rest: int) -> str:
    return f'one of {rest:,} more'


def key_not_string() -> str:
    return 'a key that is not a string'


def python_type(name: str) -> str:
    return f'a Python {name}'


def instance_of(name: str) -> str:
    return f'an instance of {name}'


def not_a_contract(found: str, hint: str, choices: str) -> str:
    return f'{found} is not a contract{hint}; use {choices}'


def not_a_code(found: str, hint: str) -> str:
    return f"{found} is not a rule's code{hint}"


def invalid_document(errors: str) -> str:
    return f'The document is invalid; it has {errors}:'


def one_error() -> str:
    return '1 error'


def errors(total: int) -> str:
    return f'{total:,} errors'


def one_warning() -> str:
    return '1 warning'


def warnings(total: int) -> str:
    return f'{total:,} warnings'


def or_more(errors: str) -> str:
    return f'{errors} or more'


def whole_document() -> str:
    return 'the document'


def on_line(line: str, place: str) -> str:
    return f'line {line}, {place}'


def unnamed_class() -> str:
    return 'a class'


def typed(name: str) -> str:
    return f'a {name}'


def ignore_not_array(found: str) -> str:
    return f'ignore is {found}; expected an array of rule codes'


def not_text(found: str) -> str:
    return f'expected JSON text as a string or bytes, not {found}; for a value, use validate() or parse()'
