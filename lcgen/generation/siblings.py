"""A problem's solutions in other languages, and which of them a unit should translate. When it does is `asking`'s."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from lcgen.generation.judging import ComingTestSet, RunJudge
from lcgen.library.order import Standing, standing, steepness
from lcgen.library.store import StoredUnit
from lcgen.model.prompt import PassedSolution
from lcgen.verdicts import Judgement, Verdict

# A language is nearest to the first of its first family, and so on. Then come those that a model reads best.
_FAMILIES = (
    ("python3", "python", "ruby"),
    ("typescript", "javascript"),
    ("cpp", "c", "rust", "golang"),
    ("java", "kotlin", "csharp", "scala", "dart"),
    ("kotlin", "rust", "swift"),
    ("javascript", "php"),
    ("elixir", "erlang", "racket", "scala"),
    ("mysql", "postgresql", "mssql", "oraclesql"),
)
CLEAREST = ("python3", "cpp", "java", "javascript", "golang")


@dataclass(frozen=True)
class _Sibling:
    code: str
    judgement: Judgement
    is_confirmed: bool = False

    @property
    def prospect(self) -> Standing:
        """Code that nobody has judged yet may well pass."""
        is_open = not self.is_confirmed and self.judgement.verdict is Verdict.UNCHECKED
        return Standing.PASSED if is_open else standing(self.judgement)


class Siblings:
    """One problem's solutions, for any number of threads. None is offered on an outdated verdict."""

    def __init__(self, stored: Mapping[str, StoredUnit], judge: RunJudge, test_set: ComingTestSet) -> None:
        self._judge, self._test_set = judge, test_set
        self._known = {key: _Sibling(unit.code, unit.record.outcome) for key, unit in stored.items() if unit.code}
        self._stored = stored

    def add(self, language: str, code: str, judgement: Judgement) -> None:
        """Take note of a solution that this run has judged."""
        self._known[language] = _Sibling(code, judgement, is_confirmed=True)

    def any_stand(self, least: Standing, besides: str = "") -> bool:
        """Whether a solution is known to stand at least so high. It judges nothing."""
        return any(standing(each.judgement) >= least for key, each in self._known.copy().items() if key != besides)

    def best(self, least: Standing, near: str, without: Collection[str]) -> PassedSolution | None:
        """Return the best solution that stands at least so high; of equals, that in the language nearest to `near`."""
        nearest = [near, *(key for family in _FAMILIES if near in family for key in family), *CLEAREST]

        def rank(key: str) -> tuple[int, bool, int, int, str]:
            sibling, distance = known[key], nearest.index(key) if key in nearest else len(nearest)
            return -sibling.prospect, not sibling.judgement.is_right, steps[key], distance, key

        while True:
            known = self._known.copy()
            others = [key for key in known if key not in without and known[key].prospect >= least]
            if not others:
                return None
            steps = steepness({key: known[key].judgement for key in others})
            best = min(others, key=rank)
            if known[best].is_confirmed:
                return PassedSolution(best, known[best].code)
            # A recorded pass may be of the examples alone, and every translation would copy a bug.
            judgement = self._judge.current_verdict(self._test_set, best, self._stored[best])
            if self._known[best] is known[best]:
                self.add(best, known[best].code, judgement)
            if judgement.verdict is Verdict.COMPILED:  # The problem has no case, so the rest cannot pass either.
                return None
