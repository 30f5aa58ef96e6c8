"""Types as Go declares them: a struct for each record, and a string type for each set of words."""

import json
import re
from collections.abc import Collection, Iterator

from outcome_contract_codegen import types
from outcome_contract_codegen.go.spelling import block, comment, exported, indented, quoted
from outcome_contract_codegen.naming import Names

_RAW = "json.RawMessage"
_SCALARS = {"string": "string", "integer": "int64", "number": "float64", "boolean": "bool"}
_KINDS = {str: "string", int: "integer", float: "number", bool: "boolean"}


class Structs:
    """Spells `declarations`, in a package that knows the Go module by the prefix `runtime`.

    `zero_is_absent` names the optional fields, as (record, key), that cannot hold their type's
    zero, and so need no pointer.
    """

    def __init__(
        self,
        declarations: types.Declarations,
        names: Names,
        runtime: str = "",
        zero_is_absent: Collection[tuple[str, str]] = (),
    ) -> None:
        self._declared, self._names = declarations, names
        self._runtime, self._zero_is_absent = runtime, zero_is_absent
        #: The name of each set of words. A declared one lends its name to its equals.
        self._enums = {
            words: name
            for name, each in declarations.items()
            if isinstance(each, types.Alias) and (words := _words(each.type))
        }

    def declare(self) -> Iterator[str]:
        for name, each in self._declared.items():
            if isinstance(each, types.Record):
                yield from self._struct(name, each)
            elif self._enums.get(_words(each.type)) != name:
                spelled = self._required(each.type, f"{name}Value", (name,))
                yield f"{_about(name, each.description)}type {name} = {spelled}"
        for words, name in self._enums.items():
            yield from self._enum(name, words)

    def _struct(self, name: str, record: types.Record) -> Iterator[str]:
        own = Names(["Extra", "MarshalJSON", "UnmarshalJSON"])
        fields = [
            self._field(name, own.claim(exported(each.key) or "Field"), each)
            for each in record.fields
        ]
        if not record.closed:
            values = self._required(record.others or types.ANY, f"{name}Extra")
            fields.append(f'// Extra holds its other keys.\nExtra map[string]{values} `json:"-"`')
        # With blank lines between fields, gofmt lines nothing up.
        body = indented(["\n\n".join(fields)]) if fields else ""
        yield f"{_about(name, record.description)}type {name} struct {{\n{body}}}"
        yield comment("MarshalJSON writes only the keys that are present.") + block(
            f"func (m {name}) MarshalJSON() ([]byte, error)",
            [f"return {self._runtime}MarshalModel(m)"],
        )
        yield comment("UnmarshalJSON matches keys exactly. It does not validate.") + block(
            f"func (m *{name}) UnmarshalJSON(data []byte) error",
            [f"return {self._runtime}UnmarshalModel(data, m)"],
        )

    def _field(self, owner: str, name: str, field: types.Field) -> str:
        options = "" if field.required else ",omitempty"
        if re.fullmatch(r"\w[\w.$-]*", field.key, re.ASCII):
            tag = f'`json:"{field.key}{options}"`'
        else:  # which a json tag cannot spell
            tag = quoted(f'json:"{options}" key:{quoted(field.key)}')
        return f"{comment(field.description)}{name} {self._held(owner, name, field)} {tag}"

    def _held(self, owner: str, name: str, field: types.Field) -> str:
        """A field's type, which keeps absent and null apart."""
        plain, nullable = self._plain(field.type, owner + name)
        if plain == _RAW:
            return _RAW
        if nullable and not field.required:
            is_record = isinstance(self._declared.get(plain), types.Record)
            return f"{self._runtime}Optional[{'*' * is_record}{plain}]"
        if nullable or (field.required and self._holds(field.type, owner)):
            return f"*{plain}"
        # Where no value is the type's zero, that can stand for absent.
        has_spare_zero = (
            plain.startswith(("[]", "map[", "any")) or (owner, field.key) in self._zero_is_absent
        )
        return plain if field.required or has_spare_zero else f"*{plain}"

    def _required(self, type_: types.Type, hint: str, within: tuple[str, ...] = ()) -> str:
        """The Go type of a value that cannot be absent. `hint` names a new set of words."""
        plain, nullable = self._plain(type_, hint, within)
        return f"*{plain}" if nullable and plain != _RAW else plain

    def _plain(
        self, type_: types.Type, hint: str, within: tuple[str, ...] = ()
    ) -> tuple[str, bool]:
        """The Go type of the values other than null, and whether null is one."""
        members = self._members(type_, within)
        others = [each for each in members if each not in (types.NULL, types.Constant("null"))]
        names = [each.name for each in types.members_of(type_) if isinstance(each, types.Named)]
        return self._of(others, hint, (*within, *names)), len(others) < len(members)

    def _of(self, members: list[types.Type], hint: str, within: tuple[str, ...]) -> str:
        if words := _words(types.union(*members)):
            if words not in self._enums:
                self._enums[words] = self._names.claim(hint)
            return self._enums[words]
        match members:
            case [types.Named(name)]:
                return name
            case [types.Array(items)]:
                return "[]" + self._required(items, f"{hint}Item", within)
            case [types.Map(values)]:
                return "map[string]" + self._required(values, f"{hint}Value", within)
            case [types.Tuple(items)]:
                # An array of records could contain itself, which Go refuses.
                same = len(set(items)) == 1 and _kind(items[0])
                return f"[{len(items)}]{_SCALARS[same] if same else _RAW}"
        kinds = set(map(_kind, members))
        if not kinds or "" in kinds:
            return _RAW
        if "number" in kinds:
            kinds.discard("integer")
        return _SCALARS[kinds.pop()] if len(kinds) == 1 else "any"

    def _members(self, type_: types.Type, within: tuple[str, ...]) -> list[types.Type]:
        """A union's members, each once, with aliases written out.

        `within` holds the aliases that are being spelled. Go has no alias that contains itself, so
        there one stands for any value.
        """
        members: list[types.Type] = []
        seen, pending = set(), [*reversed(types.members_of(type_))]
        while pending:
            if (member := pending.pop()) in seen:
                continue
            seen.add(member)
            name = member.name if isinstance(member, types.Named) else ""
            if not isinstance(declared := self._declared.get(name), types.Alias):
                members.append(member)
            elif name in within:
                members.append(types.ANY)
            else:
                pending += reversed(types.members_of(declared.type))
        return members

    def _holds(self, type_: types.Type, record: str) -> bool:
        """Whether each value of the type has that record inside it, which takes a pointer."""
        seen, pending = set(), [type_]
        while pending:
            members = self._members(pending.pop(), ())
            if len(members) == 1 and isinstance(one := members[0], types.Named) and one not in seen:
                seen.add(one)
                declared = self._declared[one.name]
                assert isinstance(declared, types.Record)
                pending += [field.type for field in declared.fields if field.required]
        return types.Named(record) in seen

    def _enum(self, name: str, words: tuple[str, ...]) -> Iterator[str]:
        description = self._declared[name].description if name in self._declared else ""
        yield f"{_about(name, description, 'one of a few words')}type {name} string"
        constants = [self._names.claim(name + (exported(word) or "Value")) for word in words]
        width = max(map(len, constants))
        rows = [
            f"{constant:{width}} {name} = {quoted(word)}"
            for constant, word in zip(constants, words, strict=True)
        ]
        yield f"{comment(f'The values of {name}.')}const (\n{indented(rows)})"


def _words(type_: types.Type) -> tuple[str, ...]:
    """The strings that are the type's only values, if there are several."""
    members = types.members_of(type_)
    found = [json.loads(each.json) for each in members if isinstance(each, types.Constant)]
    is_enum = len(found) == len(members) > 1 and all(isinstance(each, str) for each in found)
    return tuple(found) if is_enum else ()


def _kind(type_: types.Type) -> str:
    """The JSON type of a scalar other than null, and "" for all else."""
    if isinstance(type_, types.Constant):
        return _KINDS.get(type(json.loads(type_.json)), "")
    return type_.kind if isinstance(type_, types.Primitive) and type_.kind in _SCALARS else ""


def _about(name: str, description: str, otherwise: str = "") -> str:
    if description:
        return comment(f"{name}: {description}")
    return comment(f"{name} is {otherwise or 'generated from its schema'}.")
