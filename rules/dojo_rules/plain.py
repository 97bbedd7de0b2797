"""Dataclasses to plain JSON values and back. Content, saves and decisions are all checked by their annotations."""

from dataclasses import MISSING, fields
from enum import StrEnum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from dojo_rules.errors import RulesError
from dojo_rules.unarmed.monk import Monk
from dojo_rules.unarmed.notation import parse_monk

_T = TypeVar("_T")
_WORDS = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "an object"}


class DataError(RulesError):
    """Plain data that is not what it should be. The message says where."""


class NewerData(DataError):
    """Data that a later release wrote, and that should be left as it is."""


def to_plain(value: object) -> Any:
    if value is None or type(value) in (int, str, bool):
        return value
    if isinstance(value, Monk | StrEnum):
        return str(value)
    if isinstance(value, tuple | list):
        return [to_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): to_plain(item) for key, item in value.items()}
    return {name: to_plain(getattr(value, name)) for name in _fields(cast(Any, type(value)))}


def from_plain(kind: type[_T], data: object, where: str) -> _T:
    """Read `data` as a `kind`. Fields with a default may be missing, so a later release can add some."""
    return cast(_T, _read(kind, data, where))


def check_version(data: object, newest: int, where: str) -> dict[str, object]:
    """Come first in reading a file: nothing else can be trusted to have the same shape in another version."""
    found: dict[str, object] = _exactly(dict, data, where)
    version = _exactly(int, found.get("version"), f"{where}.version")
    if version > newest:
        raise NewerData(f"{where} is from a newer release: its version is {version}, and this one reads {newest}")
    require(version >= 1, f"{where}.version is {version}, but versions start at 1")
    return found


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise DataError(complaint)


def _read(kind: Any, data: object, where: str) -> Any:
    if kind in _WORDS:
        return _exactly(kind, data, where)
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:  # Only ever `X | None`.
        return None if data is None else _read(inner[0], data, where)
    if origin in (tuple, list):
        return origin(_read(inner[0], item, f"{where}[{at}]") for at, item in enumerate(_exactly(list, data, where)))
    if origin is dict:
        items = _exactly(dict, data, where).items()
        return {_read(inner[0], key, where): _read(inner[1], item, f"{where}.{key}") for key, item in items}
    if issubclass(kind, Monk):
        return _read_monk(_exactly(str, data, where), where)
    if issubclass(kind, StrEnum):
        text = _exactly(str, data, where)
        require(text in list(kind), f"{where} is {text!r:.40}, but must be one of {', '.join(kind)}")
        return kind(text)
    return _read_fields(kind, _exactly(dict, data, where), where)


def _read_monk(text: str, where: str) -> Monk:
    try:
        return parse_monk(text)
    except RulesError as error:
        raise DataError(f"{where}: {error}") from None


def _read_fields(kind: Any, data: dict[str, object], where: str) -> Any:
    values = {}
    for name, (annotation, needed) in _fields(kind).items():
        if name in data:
            values[name] = _read(annotation, data[name], f"{where}.{name}")
        elif needed:
            raise DataError(f"{where}.{name} is missing")
    try:
        return kind(**values)
    except RulesError as error:
        raise DataError(f"{where}: {error}") from None


def _exactly(kind: type[_T], data: object, where: str) -> _T:
    if type(data) is not kind:  # Not `isinstance`, to which True is a whole number.
        raise DataError(f"{where} is {data!r:.40}, but must be {_WORDS[kind]}")
    return data


@cache
def _fields(kind: Any) -> dict[str, tuple[Any, bool]]:
    """Each field's annotation, and whether it must be given."""
    annotations = get_type_hints(kind)
    return {f.name: (annotations[f.name], f.default is MISSING and f.default_factory is MISSING) for f in fields(kind)}
