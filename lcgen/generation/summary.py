"""What a run has done so far, and its closing summary. Showing that is the caller's job."""

import threading
import time
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from tqdm import tqdm

from lcgen.errors import ExitStatus
from lcgen.model.request import Reply
from lcgen.verdicts import Verdict

_MOST_NAMED = 8


@dataclass(frozen=True)
class RunSummary:
    """What a run has to say at its end."""

    text: str
    status: ExitStatus


class Count(StrEnum):
    """What is counted besides verdicts. The value is its line in the summary."""

    EXAMPLES_ONLY = "Of these, passed on the examples only"
    REPAIRED = "Of these, needed more than one attempt"
    TRANSLATED = "Of these, translated from a lead"
    MENDED = "Of these, made right by a mend"
    REPLACED = "Of these, replaced other code (lcgen revert brings it back)"
    RIGHTED = "Of these, mended what was wrong before"
    FASTER = "Of these, got faster"
    BY_FALLBACK = "Of these, written by the fallback model"
    CACHED = "Of these, came from the cache"
    SLOW = "Solutions that stay slow"
    UNCHANGED = "Solutions that stay, as they pass now or no new code was as good"
    SAVED_BY_HAND = "Solutions that you saved meanwhile, and that stay"
    GIVEN_UP = "Units given up after all their attempts"
    HOPELESS = "Problems left as hopeless"
    DOUBTED = "Cases on which several languages give the same other answer (see stderr.log)"
    BROKEN = "Errors"
    BUSY = "Problems that another run holds"
    SKIPPED = "Problems skipped"
    LEFT = "Units left for a later run"


class Tally:
    """A run's counts, for any number of threads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._started = time.monotonic()
        self._counts: Counter[Count | Verdict] = Counter()
        self._marks: dict[str, set[Count | Verdict]] = {}
        self._named: dict[str, tuple[Count, str]] = {}
        self.resting: set[tuple[int, str]] = set()
        """The id and language of each unit that has begun to rest."""
        self._calls = self._prompt_tokens = self._output_tokens = 0
        self.model_seconds = 0.0
        """The time of all its calls, added up."""

    def __getitem__(self, what: Count | Verdict) -> int:
        return self._counts[what]

    def add(self, what: Count | Verdict, number: int = 1) -> None:
        """Count something; a verdict counts a solution that was kept with it."""
        with self._lock:
            self._counts[what] += number

    def mark(self, unit: str, *marks: Count | Verdict) -> None:
        """Count the unit of this name under these, and no longer under those of before: it may settle twice."""
        with self._lock:
            self._counts.subtract(self._marks.get(unit, ()))
            self._marks[unit] = set(marks)
            self._counts.update(self._marks[unit])

    def name(self, unit: str, what: Count, remark: str) -> None:
        """Have the summary list a unit under this count, with a remark, for as long as it is counted there."""
        with self._lock:
            self._named[unit] = what, remark

    def marks(self, unit: str) -> set[Count | Verdict]:
        """Return what the unit of this name is counted under."""
        return set(self._marks.get(unit, ()))

    def call(self, reply: Reply) -> None:
        """Count a call that cost an attempt."""
        with self._lock:
            self._calls += 1
            self._prompt_tokens += reply.prompt_tokens
            self._output_tokens += reply.output_tokens
            self.model_seconds += reply.seconds

    @property
    def seconds(self) -> float:
        """The run's age."""
        return time.monotonic() - self._started

    @property
    def kept(self) -> int:
        """How many solutions it has kept."""
        return sum(self[verdict] for verdict in Verdict)

    @property
    def some_failed(self) -> bool:
        """Whether a replay of the run's failures has anything to do."""
        return any(self[what] for what in (Count.GIVEN_UP, Count.HOPELESS, Count.BROKEN))

    @property
    def some_disputed(self) -> bool:
        """Whether the run has left code slow or disputed."""
        return bool(self[Count.SLOW] or self[Verdict.DISPUTED])

    def lines(self) -> list[str]:
        """Return the summary. Counts of nothing are left out."""
        verdicts = ", ".join(f"{self[verdict]:,} {verdict}" for verdict in Verdict if self[verdict])
        return [
            f"Solutions kept: {self.kept:,}" + (f" ({verdicts})" if verdicts else ""),
            *(line for what in Count if self[what] for line in (f"{what}: {self[what]:,}", *self._names(what))),
            f"Calls: {self._calls:,}",
            f"Tokens: {self._prompt_tokens:,} in, {self._output_tokens:,} out",
            f"Time: {tqdm.format_interval(self.seconds)}",
        ]

    def _names(self, what: Count) -> list[str]:
        with self._lock:
            named = sorted(
                f"  {unit} ({remark})"
                for unit, (count, remark) in self._named.items()
                if count is what and what in self._marks.get(unit, ())
            )
        more = len(named[_MOST_NAMED:])
        return named[:_MOST_NAMED] + [f"  and {more:,} more, which the log names"] * bool(more)
