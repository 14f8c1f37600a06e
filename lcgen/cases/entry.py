"""What lcgen knows of one problem beyond its statement. The entries are in `by_id`, and what they share in `kit`.

An entry is a class named for the problem's number. It holds only what differs from the defaults:

    class P0033(Entry):
        name = "0033-search-in-rotated-sorted-array"
        invalid = [2, 1, 3], 1

        def generate(self, draw: Draw) -> Arguments:
            '''A sorted list, turned, and a target that is in it or just misses.'''
            nums = sorted(draw.distinct(draw.size(1, 5000), -10**4, 10**4))
            turn = draw.between(0, len(nums) - 1)
            return nums[turn:] + nums[:turn], draw.near(draw.choice(nums), -10**4, 10**4)

        def validate(self, nums: list[int], target: int) -> None:
            promised.numbers("nums", nums, (1, 5000), (-10**4, 10**4))
            promised.number("target", target, (-10**4, 10**4))
            turn = nums.index(min(nums))
            promised.ascending("nums, turned back,", nums[turn:] + nums[:turn], strictly=True)

`generate` is called some 200 times, each time with a `Draw` of another scale, look and form. So it states the
problem's true limits and promises once, and the draw makes them tiny or largest, tied or extreme, a chain or a star.

| For | Use |
|---|---|
| How many | `draw.size`, `draw.sides`, `draw.parts`, `draw.is_large` |
| Values that follow the look | `draw.number`, `numbers`, `distinct`, `permutation`, `grid`, `picks`, `text`, `words` |
| Even odds, whatever the look | `draw.between`, `several`, `different`, `choice`, `sample`, `shuffled`, `chance` |
| Near misses | `draw.near`, `draw.altered`, `kit.near_misses` |
| Giving up one draw | `draw.require(condition)`, `raise Retry` |
| Shapes | `kit.graphs`, `kit.trees`, `kit.grids`, `kit.intervals`, `kit.nesting` and the files beside them |
| Design classes | `kit.calls` |
| The slowest inputs | `kit.worst_cases`, and `hardest` for one that no draw leads to |

- Every input keeps every promise of the statement. Build it so: at the largest size, `require` is rarely met by luck.
  A large draw that is given up again and again is replaced by a smaller one.
- An input holds about MOST_VALUES values at most. `size` sees to that, if `each` says how many an item has.
- The same draw must give the same input everywhere: use no `random`, and never iterate over a set of strings.
- Tuples may stand for lists. A linked list is its values, and a binary tree its level order.
- A helper that serves one file of `by_id` is private, and stands above its first user. Any other goes into `kit`.

To test one file's generators, with all their draws and large inputs:

    LCGEN_TEST_LARGE=1 python -m unittest tests.unit.test_generators.File_p0001_0100

LCGEN_TEST_DATASET may name a merged_problems.json whose statements are restored, which saves the test doing that.
"""

import inspect
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.comparisons import EXACT, Comparison
from lcgen.cases.kit.draw import Arguments, Draw
from lcgen.cases.kit.generator import Generator
from lcgen.cases.kit.tables import TableDraw
from lcgen.cases.needs import Need
from lcgen.cases.reader.hints import Hints
from lcgen.problems.signature import Case, Value

_HARDEST = "hardest"


class Entry:
    """One problem's entry. This class itself is that of every problem which needs none."""

    name: ClassVar[str] = ""
    """Number and slug, so that another dataset's problem of the same number is not taken for this one."""

    comparison: ClassVar[Comparison] = EXACT
    """Frees the order of the one right answer: if the statement does, or asks for "all" of something in none."""
    checker: ClassVar[Checker | None] = None
    """Takes the comparison's place where several answers are right."""
    is_decidable: ClassVar[bool] = True
    """False if one run proves nothing, as when what threads print depends on how they happen to be scheduled."""

    adapter: ClassVar[str | None] = None
    """How drivers make the call, for special nodes, a hidden API or a round trip. python3's is the model for all."""
    answer_is_prefix: ClassVar[bool] = False
    """Whether the function returns a length, and the answer is that much of its first argument."""

    shell_cases: ClassVar[tuple[Case, ...]] = ()
    """A shell problem's cases, each from `kit.shell.file_case`."""
    script_file: ClassVar[str | None] = None
    """The file in `suites/script_cases` that has a JavaScript problem's cases, under its name."""

    hints: ClassVar[Hints] = Hints()
    """What the constraint reader would miss or get wrong."""

    invalid: ClassVar[Arguments] = ()
    """An input that `validate` must refuse."""
    lacks: ClassVar[Mapping[Need, str]] = {}
    """Each kind of case that its bundled set cannot have, and why."""

    def generate(self, draw: Any) -> Arguments:
        """Return one valid input from a `Draw`. Only a problem whose promises the reader cannot keep has this."""
        raise NotImplementedError

    def hardest(self, draw: Draw) -> Arguments:
        """Return one more large input, built to break plausible code. Sizes from `draw.size` let it show growth."""
        raise NotImplementedError

    def validate(self, *arguments: Any, **_: Any) -> None:
        """Raise BrokenPromise for an invalid input, with `kit.promised`. Every problem with a generator has this.

        Write it from the statement, never from the generator. The search keeps whatever it admits, so it also refuses
        an input whose right answer the statement leaves open. It must be quick on large inputs, and change none.
        """
        raise NotImplementedError

    def solve(self, *arguments: Any, **_: Any) -> Value:
        """Return the answer by brute force, or decline with `kit.brute_force`. It settles where authors differ.

        Write it from the statement, so that it is plainly right. The answer to tables is its rows.
        """
        raise NotImplementedError

    @property
    def has_validator(self) -> bool:
        """False if the constraint reader's facts serve as one."""
        return type(self).validate is not Entry.validate

    @property
    def has_brute_force(self) -> bool:
        """Whether it has `solve`."""
        return type(self).solve is not Entry.solve

    @property
    def generator(self) -> Generator | None:
        """What draws the problem's inputs; None if the constraint reader does."""
        return None if type(self).generate is Entry.generate else Generator(self.name, self._drawn)

    @property
    def hardest_recipes(self) -> tuple[Value, ...]:
        """The recipe of `hardest`, if it has that."""
        has_hardest = type(self).hardest is not Entry.hardest
        return ({**Generator(self.name, self.hardest).recipes[0], _HARDEST: True},) if has_hardest else ()

    def generator_of(self, recipe: Value) -> Generator | None:
        """Return what follows one of its recipes; None if it has no such function any more."""
        if _HARDEST in recipe:
            return Generator(self.name, self.hardest) if self.hardest_recipes else None
        return self.generator

    @property
    def place(self) -> tuple[Path, int]:
        """The file and line at which the entry begins."""
        return Path(inspect.getfile(type(self))), inspect.getsourcelines(type(self))[1]

    def _drawn(self, draw: Draw) -> Arguments:
        return self.generate(draw)


class TableEntry(Entry):
    """The entry of an SQL or pandas problem. Its `generate` takes a `TableDraw`, and returns rows: see `kit.tables`."""

    changes_table: ClassVar[bool] = False
    """Whether a solution in SQL is a DELETE or an UPDATE."""
    misprint: ClassVar[tuple[str, str] | None] = None
    """What an example's answer says, and what it should say."""
    free_text: ClassVar[tuple[str, ...]] = ()
    """The columns whose text the problem is about. Only in those does the search change characters."""

    def _drawn(self, draw: Draw) -> Arguments:
        return self.generate(TableDraw.like(draw))
