"""Checkers for the problems that have several right answers. Which problem takes which is said in its entry.

A checker is called as `checker(answer, expected, *arguments)`, and only if both values have the type that it
declares for `answer`. It holds the answer to the arguments. From `expected`, which may be just another solution's
answer, it takes no more than the optimum, or whether there is an answer at all. The checkers of `designs` differ.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Checker:
    """A problem's checker. The function's name is that of the rule, so renaming it has libraries judged again."""

    function: Callable[..., bool]
    methods: tuple[str, ...] = ()
    """For a design class, the methods whose results it takes."""
    is_random: bool = False
    """Whether it also looks for a bias, which shows only in a case with many results."""

    @property
    def needs_expected(self) -> bool:
        """False for a function that leaves `expected` unnamed: a long one then need not be stored."""
        return not list(inspect.signature(self.function).parameters)[1].startswith("_")
