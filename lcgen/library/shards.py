"""Splits the problems into shares for several machines. Bringing their work together again is `merge`'s job."""

import re
from dataclasses import dataclass
from typing import Self

from lcgen.errors import LcgenError
from lcgen.problems.problem import Problem


@dataclass(frozen=True)
class Shard:
    """Share `number` of `count`. Only a problem's id counts, so machines agree whatever their libraries hold."""

    number: int
    count: int

    @classmethod
    def named(cls, text: str | None) -> Self:
        """Return the shard that `K/N` names, or the whole for None. Raises LcgenError."""
        match = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", (text or "1/1").strip())
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise LcgenError(f"--shard takes K/N with K from 1 to N, such as 1/2, not {text!r}.")
        return cls(int(match[1]), int(match[2]))

    def __contains__(self, problem: Problem) -> bool:
        return problem.frontend_id % self.count == self.number % self.count
