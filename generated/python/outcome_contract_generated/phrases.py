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


def key_not_string() -> str:
    return 'a key that is not a string'


def python_type(name: str) -> str:
    return f'a Python {name}'


def instance_of(name: str) -> str:
    return f'an instance of {name}'
