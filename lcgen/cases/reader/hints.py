"""What a problem's entry may tell the reader. Which problem needs which is said in `lcgen.cases.by_id`."""

from dataclasses import dataclass

ONE_SPACE = "^ | $|(?<= ) "
"""What a sentence avoids if single spaces stand between its words, and none around them."""


@dataclass(frozen=True, kw_only=True)
class Hints:
    """The first two let the reader take a problem that it would refuse. The others widen what it draws.

    To be safe, it keeps what all examples share. That can hide bugs: two words need not be equally long for us to ask
    whether they are anagrams.
    """

    restated: tuple[str, ...] = ()
    """Our own lines, which `notation` reads. They stand in for every constraint that the reader cannot read, and for
    every promise of the statement. A promise that they cannot express needs a generator."""
    harmless: bool = False
    """What the reader cannot read promises nothing: it is a story's "assume", is about the answer, or follows."""
    any_sizes: bool = False
    """The sizes of the arguments are not tied to each other, and a graph need not be a tree or connected."""
    any_values: bool = False
    """Only the constraints say what is sorted or distinct, and where a zero or a space may stand."""
    ordered_pairs: bool = False
    """The distinct pairs are points or have a direction, so [1,2] may stand beside [2,1]."""
    may_be_zero: bool = False
    """Digits without leading zeros may spell zero itself, though the constraints do not say so."""
    may_repeat: tuple[str, ...] = ()
    """Arguments whose items may repeat: what the constraints call distinct is something else."""
    not_the_grid: str = ""
    """An argument that the statement names right after an `n x n` grid, and whose length is not that grid's."""
