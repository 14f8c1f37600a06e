"""Reads a JSON value as the type that a checker declares, so that no checker meets junk. Judges nothing itself."""

from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from lcgen.problems.signature import Value


class WrongShapeError(Exception):
    """A value is not of the declared type."""


def read_as(shape: Any, value: Value) -> Value:
    """Return `value` as `shape`, or raise WrongShapeError.

    A shape is `int`, `float`, `str`, or a `list[...]`, `tuple[...]` or `... | None` of shapes. 2.0 is read as an
    `int`, True is not, and an array of the right length is read as a `tuple`.
    """
    origin, parts = get_origin(shape), get_args(shape)
    if type(value) is shape or (shape is float and type(value) is int):
        return value
    if shape is int and type(value) is float and value.is_integer():
        return int(value)
    if origin is UnionType and parts[1] is NoneType:
        return None if value is None else read_as(parts[0], value)
    if origin is list and isinstance(value, list):
        # Grids of a million numbers come through here.
        return value if set(map(type, value)) <= {parts[0]} else [read_as(parts[0], item) for item in value]
    if origin is tuple and isinstance(value, list) and len(value) == len(parts):
        return tuple(map(read_as, parts, value))
    raise WrongShapeError
