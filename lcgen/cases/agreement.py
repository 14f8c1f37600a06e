"""Generated cases on which some solutions agreed, as they are stored. Reaching the agreement is the oracles' job."""

import contextlib
import json
from collections.abc import Set
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, AliasChoices, BaseModel, Field, model_validator

from lcgen.cases.identity import as_json, from_json
from lcgen.cases.kit.comparisons import LongAnswer
from lcgen.cases.needs import Need
from lcgen.files import digest
from lcgen.problems.signature import Value
from lcgen.verdicts import Source

FORMAT_VERSION = 2
STEEPER = 0.5
"""A growth that is higher by this much is of a worse algorithm."""

_Stored = Annotated[Value, AfterValidator(from_json)]


class AgreedCase(BaseModel, frozen=True):
    """One generated input and its answer."""

    index: int = 0
    """Its place among the small inputs that were tried, or among the large ones. Bundled cases leave it out."""
    arguments: tuple[_Stored, ...] | None = None
    """None for a large input, which is up to a megabyte long and is drawn again from `recipe`."""
    recipe: Value = None
    input_hash: str = ""
    """The id of the input that `recipe` must lead to."""
    expected: _Stored = None
    long_answer: LongAnswer | None = None
    """Stands in for `expected`."""
    agreeing: int = 2
    answering: int = 2


class Baseline(BaseModel, frozen=True):
    """What the fastest solution in a language took, in multiples of the time of `judge.speed.fixed_work`."""

    language: str
    work: dict[str, float]
    """For each large case, by its id."""
    growth: float | None = None
    """Its own. The only solutions in a language may be a worse algorithm than the best known."""

    def is_steeper_than(self, best: float | None) -> bool:
        """Whether it is of a worse algorithm than one with that growth."""
        return self.growth is not None and best is not None and self.growth - best >= STEEPER


class Smaller(BaseModel, frozen=True):
    """How a large case is drawn at a smaller size."""

    shrink: int
    input_hash: str
    """The id of the input that this must lead to."""
    size: int
    full_size: int


class Times(BaseModel, frozen=True):
    """How quickly a problem's large cases can be answered."""

    baselines: tuple[Baseline, ...] = ()
    growth: float | None = None
    """The best known: time grows as size to this power. None where the limits are too small to show it."""
    smaller: dict[str, Smaller] = Field(default_factory=dict)
    """By the id of the large case."""

    @property
    def cases(self) -> set[str]:
        """The ids of the large cases that were timed."""
        return {name for each in self.baselines for name in each.work}

    def lowers(self, known: "Times") -> bool:
        """Whether they show a better algorithm. Code that was spared a hard shape only looks like one."""
        if self.growth is None or known.growth is None:
            return False
        return known.growth - self.growth >= STEEPER and known.smaller.keys() <= self.cases

    def joined(self, later: "Times") -> "Times":
        """Return the baselines and smaller draws of both, and this growth unless the later times lower it."""
        return Times(
            baselines=(*self.baselines, *later.baselines),
            growth=later.growth if self.growth is None or later.lowers(self) else self.growth,
            smaller=later.smaller | self.smaller,
        )

    def within(self, cases: Set[str]) -> "Times":
        """Return what still holds of a set that has these large cases. The growth may have hung on one that is gone."""
        if self.cases <= cases:
            return self
        kept = ((each, {name: work for name, work in each.work.items() if name in cases}) for each in self.baselines)
        return Times(baselines=tuple(Baseline(language=each.language, work=work) for each, work in kept if work))


class Agreement(BaseModel, frozen=True):
    """One problem's cases from one source: the package, the user's references, or a vote."""

    format_version: int = FORMAT_VERSION
    source: Source = Source.VOTE
    problem_hash: str = ""
    inputs_hash: str = Field(default="", validation_alias=AliasChoices("inputs_hash", "grounds"))
    """Stands for what it was built from, so that it is built again when that changes."""
    voters: dict[str, str] = Field(default_factory=dict)
    """The hash of the code of each solution that answered, by its language or its file."""
    small: tuple[AgreedCase, ...] = ()
    large: tuple[AgreedCase, ...] = ()
    contested: int = 0
    """How many inputs were left out because the solutions differ on them."""
    disagreements: tuple[str, ...] = ()
    """The shortest of those inputs, each with what the references said."""
    spare: int = 0
    """How many more they agreed on, which were not kept because they tell nothing new."""
    remark: str = ""
    """Why there is no case, if there is none."""
    lacks: tuple[Need, ...] = ()
    """The kinds of case that a bundled set should have, and has not."""
    times: Times | None = None

    @model_validator(mode="before")
    @classmethod
    def _with_times(cls, stored: Value) -> Value:
        """Earlier releases stored one baseline, with a time for each large case in turn or for all together."""
        # Whatever else is wrong with it, validation will say.
        with contextlib.suppress(LookupError, TypeError, AttributeError):
            baseline, names = stored["baseline"], [each["input_hash"] for each in stored["large"]]
            parts = baseline.get("by_case") or [baseline["work"] / len(names) for _ in names]
            work = dict(zip(names, parts, strict=False))
            return {**stored, "times": {"baselines": [{"language": baseline["language"], "work": work}]}}
        return stored

    @property
    def size(self) -> int:
        """The number of agreed cases."""
        return len(self.small) + len(self.large)

    @property
    def is_split(self) -> bool:
        """Whether the solutions differ on so many inputs that a person should look: a quarter or more."""
        return self.contested > 0 and 4 * self.contested >= self.contested + self.size + self.spare

    @cached_property
    def fingerprint(self) -> str:
        """Changes when the agreed cases do, or their times."""
        return digest(
            as_json(
                [
                    (case.arguments, case.input_hash, case.expected, case.long_answer, case.agreeing > 1)
                    for case in (*self.small, *self.large)
                ]
            ),
            *([self.times.model_dump_json()] if self.times else []),
        )

    def to_json(self) -> str:
        """Return it as it is stored. The same agreement always gives the same text."""
        fields = {"format_version": FORMAT_VERSION, **self.model_dump(mode="json", exclude_defaults=True)}
        return json.dumps(fields, separators=(",", ":"))
