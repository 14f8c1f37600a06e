"""Checks promises that the calls of several design classes share. See `promised`."""

from collections.abc import Sequence

from lcgen.cases.kit import promised
from lcgen.cases.kit.promised import Limits


def calls_of(method: str, names: Sequence[str], count: Limits) -> None:
    """Check how often one method of a design class is called."""
    promised.number(f"the number of calls of {method}", names.count(method), count)


def interval(names: tuple[str, str], ends: Sequence[int], limits: Limits, *, strictly: bool = False) -> None:
    """Check that two numbers lie within the limits, and the first is at most the second or, if `strictly`, less."""
    promised.number(names[0], ends[0], limits)
    promised.number(names[1], ends[1], limits)
    promised.that(ends[0] + strictly <= ends[1], f"{names[0]} {'<' if strictly else '<='} {names[1]}")


def never_empty(names: Sequence[str], readers: Sequence[str]) -> None:
    """Check that a container, which `push` fills and `pop` empties, has an item at each call of the readers."""
    size = 0
    for name in names:
        promised.that(size or name not in readers, f"there is an item whenever {name} is called")
        size += (name == "push") - (name == "pop")


def never_exhausted(names: Sequence[str], items: int) -> None:
    """Check that an iterator over that many items has one left at each call of `next` or `peek`."""
    for name in names:
        promised.that(items or name not in ("next", "peek"), f"an item is left whenever {name} is called")
        items -= name == "next"
