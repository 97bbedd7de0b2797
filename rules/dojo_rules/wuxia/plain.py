"""The rules' dataclasses to and from the plain values that JSON holds."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from dojo_rules.errors import RulesError

_T = TypeVar("_T")


def to_data(value: object) -> Any:
    if isinstance(value, Enum):
        return value.name.lower().replace("_", "-")
    if is_dataclass(value):
        return {field.name: to_data(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {to_data(key): to_data(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [to_data(item) for item in value]
    return value


def from_data(kind: type[_T], data: object) -> _T:
    """Raises a RulesError that names the first thing wrong."""
    return cast(_T, _read(kind, data, kind.__name__.lower()))


def _read(kind: Any, data: Any, where: str) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:  # Always `X | None`.
        return None if data is None else _read(parts[0], data, where)
    if origin is tuple:
        return tuple(_read(parts[0], item, f"{where}[{at}]") for at, item in enumerate(_expect(list, data, where)))
    if origin is Mapping:
        items = _expect(dict, data, where).items()
        return {_read(parts[0], key, where): _read(parts[1], item, f"{where}.{key}") for key, item in items}
    if issubclass(kind, Enum):
        members = {to_data(member): member for member in kind}
        if _expect(str, data, where) not in members:
            raise RulesError(f"{where} is {data!r}, not one of {', '.join(members)}")
        return members[data]
    if is_dataclass(kind):
        return _read_fields(kind, _expect(dict, data, where), where)
    return _expect(kind, data, where)


def _read_fields(kind: Any, data: dict[str, Any], where: str) -> Any:
    hints = get_type_hints(kind)
    for name in data:
        if name not in hints:
            raise RulesError(f"{where} has an unknown entry, {name!r}")
    for field in fields(kind):
        if field.name not in data and field.default is MISSING and field.default_factory is MISSING:
            raise RulesError(f"{where} lacks {field.name!r}")
    return kind(**{name: _read(hints[name], item, f"{where}.{name}") for name, item in data.items()})


def _expect(kind: type, data: Any, where: str) -> Any:
    if type(data) is not kind:
        raise RulesError(f"{where} should be of type {kind.__name__}, not {type(data).__name__}")
    return data
