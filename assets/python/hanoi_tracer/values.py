"""Writes values as Python does, but briefly, and without running any of the program's own code."""

from __future__ import annotations

from collections import deque
from itertools import islice
from types import BuiltinFunctionType, FunctionType, GeneratorType, MethodType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

LONGEST = 120
MOST_ITEMS = 20
DEEPEST = 3
# Python refuses to write a number of more than 4,300 digits.
MOST_BITS = 4000

PLAIN = {int, float, bool, str, type(None)}
NOT_DATA = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
BRACKETS: dict[type, Sequence[str]] = {
    list: "[]",
    tuple: "()",
    set: "{}",
    deque: ("deque([", "])"),
    frozenset: ("frozenset({", "})"),
}


def written(value: object) -> str:
    text = _written(value, DEEPEST)
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def attributes_of(value: object) -> dict[str, Any]:
    """The fields of an object of one of the program's own classes. Anything else has none."""
    if type(value).__module__ != "__main__" or isinstance(value, NOT_DATA):
        return {}
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def _written(value: Any, depth: int) -> str:
    kind = type(value)
    if kind is str:
        return repr(value[:LONGEST])
    if kind is int and value.bit_length() > MOST_BITS:
        return f"<{value.bit_length()} bits>"
    if kind in PLAIN or kind is range or kind is complex:
        return repr(value)
    if depth == 0:
        return "…"
    if kind in BRACKETS:
        return _collection(value, depth)
    if kind is dict:
        pairs = (f"{_written(key, depth - 1)}: {_written(item, depth - 1)}" for key, item in value.items())
        return "{" + _joined(pairs, len(value)) + "}"
    for base in (list, tuple, deque):
        if isinstance(value, base):
            # A subclass's own `__iter__` is the student's code, and must not run.
            items = base.__iter__(value)  # type: ignore[arg-type]
            return _written(base(islice(items, MOST_ITEMS + 1)), depth)
    if kind is GeneratorType:
        return f"<generator {value.__name__}>"
    fields = attributes_of(value)
    if not fields:
        return f"<{kind.__name__}>"
    pairs = (f"{name}={_written(item, depth - 1)}" for name, item in fields.items())
    return f"{kind.__name__}({_joined(pairs, len(fields))})"


def _collection(value: Any, depth: int) -> str:
    kind = type(value)
    if not value:
        return repr(value)
    opening, closing = BRACKETS[kind]
    comma = "," if kind is tuple and len(value) == 1 else ""
    return opening + _joined((_written(item, depth - 1) for item in value), len(value)) + comma + closing


def _joined(texts: Iterable[str], count: int) -> str:
    return ", ".join(islice(texts, MOST_ITEMS)) + (", …" if count > MOST_ITEMS else "")
