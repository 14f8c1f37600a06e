"""Tells a problem that was renamed from another one that has its id. Finding its files is the library's job.

`known.txt` has the name under which lcgen's entries and bundled cases know each of LeetCode's problems.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self, TypeAlias, TypeVar

from lcgen.files import digest
from lcgen.problems.problem import Problem
from lcgen.problems.starters import signature_of

KNOWN = Path(__file__).with_name("known.txt")

_Kept = TypeVar("_Kept")
# A dataset may have Python's starters alone, which know neither type.
_NARROWED = re.compile(r"\b(?:long|char)\b")
_UNTYPED = ("pythondata", "java", "javascript", "bash")
_HASH_LENGTH = 8


class Identity(NamedTuple):
    """A problem as a file names it."""

    frontend_id: int
    slug: str
    signature_hash: str = ""
    """Empty if it is not known."""

    @classmethod
    def of(cls, problem: Problem) -> Self:
        """Return what to store with something that belongs to the problem."""
        return cls(problem.frontend_id, problem.slug, signature_hash(problem))

    def is_of(self, problem: Problem) -> bool:
        """Whether it names this problem: by its id, and by its slug or else its signature."""
        if self.frontend_id != problem.frontend_id:
            return False
        if self.slug in (problem.slug, problem.known_slug):
            return True
        return bool(self.signature_hash) and self.signature_hash == signature_hash(problem)


ById: TypeAlias = Mapping[int, Mapping[Identity, _Kept]]


def kept_for(problem: Problem, kept: ById[_Kept]) -> _Kept | None:
    """Return the last of the values that belong to the problem, if any does."""
    values = [value for identity, value in kept.get(problem.frontend_id, {}).items() if identity.is_of(problem)]
    return values[-1] if values else None


def signature_hash(problem: Problem) -> str:
    """Return `SOURCE:HASH` for what a solution must define. Empty if no starter says, as SQL's do not."""
    if signature := signature_of(problem):
        plain = _NARROWED.sub(lambda match: "int" if match[0] == "long" else "string", str(signature))
        return f"types:{digest(plain)[:_HASH_LENGTH]}"
    for language in _UNTYPED:
        if starter := problem.starters.get(language):
            return f"{language}:{digest(*starter.split())[:_HASH_LENGTH]}"
    return ""


def known_identity(problem: Problem) -> Identity | None:
    """Return the identity under which lcgen knows the problem. None for a newer one, or one of the user's own."""
    known = _known().get(problem.frontend_id)
    return known if known and known.is_of(problem) else None


def names_another(slug: str, problem: Problem) -> bool:
    """Whether the slug is that of LeetCode's problem with this id, and this is certainly not that problem."""
    known = _known().get(problem.frontend_id)
    if known is None or known.slug != slug or known.is_of(problem):
        return False
    # A dataset with fewer languages can take its hash from another starter, and then a difference shows nothing.
    return signature_hash(problem).partition(":")[0] in ("types", known.signature_hash.partition(":")[0])


@cache
def _known() -> dict[int, Identity]:
    rows = map(str.split, KNOWN.read_text("utf-8").splitlines())
    return {int(number): Identity(int(number), *rest) for number, *rest in rows}
