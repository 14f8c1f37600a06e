"""The words in which the judge answers, for records, commands and pages. Reaching a verdict is the judge's job."""

import re
from collections.abc import Mapping
from enum import StrEnum

from pydantic import AliasChoices, BaseModel, Field

from lcgen.local_paths import Answer, Message

LACKS_LIBRARY = "It needs a library that LeetCode has and this judge lacks."
# Earlier releases told slow code that its padded baseline was a possible time.
_PADDED_TIME = re.compile(r", where \S+ s is possible: [\d,]+ times as long")


class Verdict(StrEnum):
    """What is known about a solution."""

    PASSED = "passed"
    COMPILED = "compiled"
    UNCHECKED = "unchecked"
    FAILED = "failed"
    DISPUTED = "disputed"


class Reason(StrEnum):
    """Why a verdict is not `passed`."""

    # failed
    COMPILE_ERROR = "compile_error"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    # disputed
    DISAGREES = "disagrees"
    SLOW = "slow"
    # compiled
    NO_CASES = "no_cases"
    # unchecked
    NOT_JUDGED = "not_judged"
    NO_TOOLCHAIN = "no_toolchain"
    NO_SANDBOX = "no_sandbox"
    UNSUPPORTED = "unsupported"
    JUDGE_FAULT = "judge_fault"


class Source(StrEnum):
    """Where a case and its expected value come from."""

    EXAMPLE = "example"
    USER = "user"
    BUNDLED = "bundled"
    REFERENCES = "references"
    REFERENCE = "reference"
    """A single one."""
    VOTE = "vote"

    @property
    def is_certain(self) -> bool:
        """Whether a solution that differs is `failed`, and not only `disputed`."""
        return self not in (Source.REFERENCE, Source.VOTE)


_ORIGINS = {
    Source.USER: "of your own",
    Source.BUNDLED: "bundled",
    Source.REFERENCES: "from references",
    Source.REFERENCE: "from a single reference",
    Source.VOTE: "from a vote",
}


def main_source(sources: Mapping[Source, int]) -> Source | None:
    """Return the source that gives the most cases besides the examples, or else `example`. None if there is no case."""
    return max(sources, key=lambda source: (source is not Source.EXAMPLE, sources[source]), default=None)


def describe_sources(sources: Mapping[Source, int]) -> str:
    """Return such as `examples only` or `3 examples, 40 bundled`."""
    if sources.keys() == {Source.EXAMPLE}:
        return "examples only"
    return ", ".join(
        f"{count} {_ORIGINS.get(source) or ('example' if count == 1 else 'examples')}"
        for source, count in sources.items()
    )


class Usage(BaseModel, frozen=True):
    """What a solution needed on the large cases."""

    cpu_seconds: float
    """Of its own calls. Where a driver does not time them, of its process less the runtime's start-up."""
    peak_bytes: int
    """Beyond what its runtime starts with."""
    baseline_seconds: float | None = None
    """The problem's baseline on this machine, with the allowances for this language: no solution's time."""
    ratio: float | None = None
    """Its time over `baseline_seconds`, on the cases that have a baseline."""
    best_seconds: float | None = None
    """What the fastest known solution in `best_language` takes on those cases, on this machine."""
    best_language: str | None = None
    growth: float | None = None
    """Its time grows as the input's size to this power. `lcgen.growth` has the words for it."""
    best_growth: float | None = None
    sizes: tuple[int, ...] | None = None
    """Those at which its growth was measured, rising: the values in an input or, if it is only numbers, the largest."""
    seconds_by_size: tuple[float, ...] | None = None
    """Its worst time at each."""


class FailingCase(BaseModel, frozen=True):
    """The case that a solution got wrong, as text cut to a readable size. `actual` is None if it gave no answer."""

    input: str
    expected: str
    actual: Answer | None = None
    id: str = ""
    """Its name for `lcgen cases drop`."""
    source: Source = Source.EXAMPLE


class Judgement(BaseModel, frozen=True, serialize_by_alias=True):
    """A verdict with its evidence. `detail` is complete by itself, for a person or a model to read."""

    verdict: Verdict
    reason: Reason | None = None
    detail: Message = ""
    case: FailingCase | None = None
    cases_passed: int = 0
    cases_total: int = 0
    toolchain: str = ""
    conditions_hash: str = Field(
        default="", validation_alias=AliasChoices("conditions_hash", "basis"), serialization_alias="basis"
    )
    """Stands for all that decides the verdict besides the code: cases, rule and toolchain. Records call it `basis`."""
    sources: dict[Source, int] | None = None
    """How many of the cases each source gave. The first release recorded none: it ran the examples alone."""
    usage: Usage | None = None
    """None unless it is right, and there were large cases."""
    marks: str = ""
    """For each case of the run in which it failed, `+` if it gave the right answer and else `-`."""
    misses_example: bool = False
    """Whether an example is among the `-`. `case` is the smallest that it failed, which may be another."""
    self_tested: bool = False
    """Whether its toolchain passed the self-test after this failure. Earlier releases did not make sure."""

    @property
    def shown_detail(self) -> str:
        """`detail`, for a record of any age."""
        return _PADDED_TIME.sub("", self.detail) if self.is_slow else self.detail

    @property
    def lacks_self_test(self) -> bool:
        """Whether it is a failure that a broken toolchain may have caused."""
        is_failure = self.verdict in (Verdict.FAILED, Verdict.DISPUTED) or self.reason is Reason.UNSUPPORTED
        return is_failure and not self.is_slow and not self.self_tested

    @property
    def is_slow(self) -> bool:
        """Whether it answered every case rightly, and is disputed only for its time."""
        return self.reason is Reason.SLOW and self.usage is not None

    @property
    def is_right(self) -> bool:
        """Whether it answered every case rightly, quickly or not."""
        return self.verdict is Verdict.PASSED or self.is_slow

    @property
    def is_bad(self) -> bool:
        """Whether it is failed or disputed."""
        return self.verdict in (Verdict.FAILED, Verdict.DISPUTED)

    @property
    def lacks_library(self) -> bool:
        """Whether it could not be run for want of a library that LeetCode has."""
        return self.detail.startswith(LACKS_LIBRARY)

    @property
    def is_improvable(self) -> bool:
        """Whether other code could get a better verdict here."""
        return self.is_bad or self.lacks_library

    @property
    def case_counts(self) -> dict[Source, int]:
        """`sources`, for a record of any age."""
        return self.sources or ({Source.EXAMPLE: self.cases_total} if self.cases_total else {})

    @property
    def evidence(self) -> str:
        """What the verdict is worth, such as `3 of 3 cases right (examples only)`. Empty if no case was run."""
        counts = f"{self.cases_passed} of {self.cases_total} cases right"
        return f"{counts} ({describe_sources(self.case_counts)})" if self.cases_total else ""

    @property
    def is_fault(self) -> bool:
        """Whether the judge itself was in trouble or cut short, so that trying again may tell more."""
        return self.reason in (Reason.JUDGE_FAULT, Reason.NOT_JUDGED)


NOT_JUDGED = Judgement(verdict=Verdict.UNCHECKED, reason=Reason.NOT_JUDGED)
