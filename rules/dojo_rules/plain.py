"""Dataclasses to plain JSON values and back. Content, saves and decisions are all checked by their annotations."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import MISSING, fields
from enum import Enum, StrEnum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from dojo_rules.errors import RulesError

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]  # From the entries of one version to those of the next.

_T = TypeVar("_T")
_WORDS = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "an object"}
_TEXT_FORMS: dict[type, tuple[Callable[[str], object], Callable[[Any], str]]] = {}


class DataError(RulesError):
    """Plain data that is not what it should be. The message says where."""


class NewerData(DataError):
    """Data that a later release wrote, and that should be left as it is."""


def register_text_form(kind: type[_T], parse: Callable[[str], _T], write: Callable[[_T], str]) -> None:
    """Have every `kind` stored as text."""
    _TEXT_FORMS[kind] = parse, write


def to_plain(value: object) -> Any:
    if value is None or type(value) in (int, str, bool):
        return value
    if type(value) in _TEXT_FORMS:
        return _TEXT_FORMS[type(value)][1](value)
    if isinstance(value, StrEnum):
        return str(value)
    if isinstance(value, Enum):
        return value.name.lower().replace("_", "-")
    if isinstance(value, tuple | list):
        return [to_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): to_plain(item) for key, item in value.items()}
    return {name: to_plain(getattr(value, name)) for name in _fields(cast(Any, type(value)))}


def from_plain(kind: type[_T], data: object, where: str, strict: bool = False) -> _T:
    """Read `data` as a `kind`. Fields with a default may be missing, so a later release can add some.

    Entries that are not fields are skipped, or refused if `strict`.
    """
    return cast(_T, _read(kind, data, where, strict))


class Versions:
    """The history of a saved format. It starts at version 1, and each step leads to the next."""

    def __init__(self, name: str, *steps: Upgrade) -> None:
        self.name, self.newest, self._steps = name, len(steps) + 1, steps

    def stamp(self, entries: Mapping[str, object]) -> dict[str, object]:
        return {"version": self.newest, **entries}

    def upgrade(self, data: object) -> dict[str, Any]:
        """A file's entries as the newest version has them, without `version`. Comes first in reading it."""
        name, entries = self.name, dict(_exactly(dict, data, self.name))
        version = _exactly(int, entries.pop("version", None), f"{name}.version")
        if version > self.newest:
            raise NewerData(
                f"{name} is from a newer release: its version is {version}, and this one reads {self.newest}"
            )
        require(version >= 1, f"{name}.version is {version}, but versions start at 1")
        for step in self._steps[version - 1 :]:
            try:
                entries = step(deepcopy(entries))
            except (LookupError, TypeError, AttributeError, RecursionError) as error:  # So steps need no checks.
                raise DataError(f"{name} is not laid out as version {version} was ({error!r:.80})") from None
        return entries


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise DataError(complaint)


def _read(kind: Any, data: object, where: str, strict: bool) -> Any:
    if kind in _WORDS:
        return _exactly(kind, data, where)
    origin, inner = _parts(kind)
    if origin is UnionType:  # Only ever `X | None`.
        return None if data is None else _read(inner[0], data, where, strict)
    if origin in (tuple, list):
        listed = enumerate(_exactly(list, data, where))
        return origin(_read(inner[0], item, f"{where}[{at}]", strict) for at, item in listed)
    if origin in (dict, Mapping):
        return {
            _read(inner[0], key, where, strict): _read(inner[1], item, f"{where}.{repr(key)[1:-1]:.40}", strict)
            for key, item in _exactly(dict, data, where).items()
        }
    if kind in _TEXT_FORMS:
        return _read_text_form(kind, _exactly(str, data, where), where)
    if issubclass(kind, Enum):
        text, members = _exactly(str, data, where), _members(kind)
        if text not in members:
            raise DataError(f"{where} is {text!r:.40}, but must be one of {', '.join(members)}")
        return members[text]
    return _read_fields(kind, _exactly(dict, data, where), where, strict)


def _read_text_form(kind: type, text: str, where: str) -> object:
    try:
        return _TEXT_FORMS[kind][0](text)
    except RulesError as error:
        raise DataError(f"{where}: {error}") from None


def _read_fields(kind: Any, data: dict[str, object], where: str, strict: bool) -> Any:
    if strict and (unknown := [name for name in data if name not in _fields(kind)]):
        raise DataError(f"{where} has an unknown entry, {unknown[0]!r:.40}")
    values = {}
    for name, (annotation, needed) in _fields(kind).items():
        if name in data:
            values[name] = _read(annotation, data[name], f"{where}.{name}", strict)
        elif needed:
            raise DataError(f"{where}.{name} is missing")
    try:
        return kind(**values)
    except RulesError as error:
        raise (NewerData if isinstance(error, NewerData) else DataError)(f"{where}: {error}") from None


def _exactly(kind: type[_T], data: object, where: str) -> _T:
    if type(data) is not kind:  # Not `isinstance`, to which True is a whole number.
        raise DataError(f"{where} is {data!r:.40}, but must be {_WORDS[kind]}")
    return data


@cache
def _parts(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(kind), get_args(kind)


@cache
def _members(kind: Any) -> dict[str, Enum]:
    return {to_plain(member): member for member in kind}


@cache
def _fields(kind: Any) -> dict[str, tuple[Any, bool]]:
    """Each field's annotation, and whether it must be given."""
    annotations = get_type_hints(kind)
    return {f.name: (annotations[f.name], f.default is MISSING and f.default_factory is MISSING) for f in fields(kind)}
