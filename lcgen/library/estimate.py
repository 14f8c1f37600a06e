"""The time that missing units will take, from the speeds in the records. Which units are missing is the caller's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from lcgen.library.record import UnitRecord
from lcgen.library.store import Library
from lcgen.problems.problem import Difficulty, Problem
from lcgen.settings import Parallel


@dataclass(frozen=True)
class TimeLeft:
    """An estimate. `seconds` leaves out the `unmeasured` difficulties, for which no speed is recorded yet."""

    seconds: float
    model: str
    slots: int
    unmeasured: tuple[Difficulty, ...] = ()

    def __str__(self) -> str:
        pace = f"{rough_time(self.seconds)} with {self.model} on {self.slots} slot{'s' if self.slots > 1 else ''}"
        if self.unmeasured:
            return f"at least {pace} (no speed is recorded yet for {' and '.join(self.unmeasured)})"
        return f"about {pace}"


class Speeds:
    """The model time that units took, retries and failures included, by model and difficulty.

    The difficulty sets the think level, so one difficulty's speed says little about another's.
    """

    def __init__(self) -> None:
        self._seconds: defaultdict[tuple[str, Difficulty], list[float]] = defaultdict(list)
        self._host_seconds: defaultdict[tuple[str, Difficulty], list[float]] = defaultdict(list)

    @classmethod
    def recorded(cls, library: Library, problems: Iterable[Problem]) -> "Speeds":
        """Read the records of these problems."""
        speeds = cls()
        for problem in problems:
            for record in library.record(problem).units.values():
                speeds.add(problem.difficulty, record)
        return speeds

    def add(self, difficulty: Difficulty, record: UnitRecord) -> None:
        """Count one unit."""
        given_up = record.given_up.generation if record.given_up else None
        for generation in filter(None, (record.generation, record.unimproved, given_up)):
            for model in generation.models:
                attempts = [each for each in generation.attempts if generation.model_of(each) == model]
                if seconds := sum(each.seconds for each in attempts):
                    self._seconds[model, difficulty].append(seconds)
                    self._host_seconds[model, difficulty].append(sum(each.host_seconds for each in attempts))

    def time_left(
        self, missing: Mapping[Difficulty, int], model: str | None, parallel: Parallel, hosts: int
    ) -> TimeLeft | None:
        """Estimate for these numbers of units. Returns None if no speed applies.

        Without a `model`, take the one that wrote the most units. `auto` is as many calls at once as there were.
        """
        model = model or self._usual_model()
        needed = [difficulty for difficulty in Difficulty if missing.get(difficulty)]
        measured = [difficulty for difficulty in needed if (model, difficulty) in self._seconds]
        if not measured:
            return None
        seconds = sum(missing[difficulty] * fmean(self._seconds[model, difficulty]) for difficulty in measured)
        shared = sum(missing[difficulty] * fmean(self._host_seconds[model, difficulty]) for difficulty in measured)
        slots = min(hosts * (seconds / shared if parallel == "auto" else parallel), sum(missing.values()))
        return TimeLeft(seconds / slots, model, round(slots), tuple(each for each in needed if each not in measured))

    def _usual_model(self) -> str:
        units: Counter[str] = Counter()
        for (model, _), seconds in self._seconds.items():
            units[model] += len(seconds)
        return max(units, key=units.__getitem__, default="")


def rough_time(seconds: float) -> str:
    """Return such as `3 h 20 min` or `3.5 days`."""
    minutes = round(seconds / 60)
    if seconds < 60:
        return f"{max(1, round(seconds))} s"
    if minutes < 60:
        return f"{minutes} min"
    if minutes < 48 * 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{seconds / 86400:.1f} days"
