"""One problem, as every other part sees it. Reading and repairing the dataset happen elsewhere in this package."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from lcgen.problems.text import ProblemText


class Difficulty(StrEnum):
    """In the order of generation."""

    EASY = "Easy"
    MEDIUM = "Medium"
    HARD = "Hard"


@dataclass(frozen=True, eq=False)
class Problem:
    """A valid problem: its id is a positive number, its slug is safe in a file name, and it has a starter."""

    frontend_id: int
    slug: str
    title: str
    difficulty: Difficulty
    starters: Mapping[str, str]
    """Language key to starter code, in the dataset's order."""
    problem_id: str = ""
    topics: tuple[str, ...] = ()
    source: ProblemText = field(default_factory=ProblemText)
    """The text as it was loaded. Read `text` instead."""
    restored: ProblemText | None = None
    """The whole statement, examples, constraints and follow-ups, if `lcgen dataset restore` found them."""
    former_slug: str = ""
    """The slug that it had when lcgen's entries and bundled cases were made, if it has been renamed since."""

    @property
    def name(self) -> str:
        """The name of its file and its runs, such as `0001-two-sum`."""
        return f"{self.frontend_id:04d}-{self.slug}"

    @property
    def known_slug(self) -> str:
        """The slug to look up in lcgen's own entries and lists, which no renaming changes."""
        return self.former_slug or self.slug

    @property
    def known_name(self) -> str:
        """Likewise, the name."""
        return f"{self.frontend_id:04d}-{self.known_slug}"

    @cached_property
    def text(self) -> ProblemText:
        """The cleaned text. It is made on first use, because most commands read few problems or none."""
        from lcgen.problems.cleaning import clean_text

        return clean_text(self.known_name, self.source, self.restored)
