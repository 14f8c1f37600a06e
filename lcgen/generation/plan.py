"""Which units a run has to generate, from its options and the library's files. Asks no model and takes no lock."""

import contextlib
import copy
import logging
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field, replace

from lcgen.errors import LcgenError
from lcgen.generation.failures import Failure, read_replay
from lcgen.generation.judging import RunJudge
from lcgen.generation.options import Options
from lcgen.generation.resting import RunHistory
from lcgen.generation.stop import Stop
from lcgen.languages import language_named
from lcgen.library.selection import Chosen, choose, named_one_by_one
from lcgen.library.shards import Shard
from lcgen.library.store import Library, StoredUnit, UnreadableFile
from lcgen.problems.dataset import Dataset, Skipped
from lcgen.problems.problem import Difficulty, Problem
from lcgen.progress import track
from lcgen.verdicts import Reason, Verdict

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Work:
    """A problem that has work to do. While `verifying` runs, `languages` are only those that may turn out to."""

    problem: Problem
    languages: tuple[str, ...]
    verifying: Future[None] | None = None

    @property
    def is_ready(self) -> bool:
        """Whether its units are known."""
        return self.verifying is None or self.verifying.done()


@dataclass
class Plan:
    """A run's work in order, and what it leaves out."""

    work: list[Work] = field(default_factory=list)
    skipped: list[Failure] = field(default_factory=list)
    is_cut_short: bool = False
    """Whether `--limit` or a stop has left out problems that may have work."""
    for_fallback: list[Work] = field(default_factory=list)
    """What the first model gave up or left slow in earlier runs."""

    def problems(self) -> set[Problem]:
        """Return those that have work for either model."""
        return {work.problem for work in (*self.work, *self.for_fallback)}

    def of(self, difficulty: Difficulty) -> list[Work]:
        """Return the work of one difficulty."""
        return [work for work in self.work if work.problem.difficulty is difficulty]

    def languages(self) -> set[str]:
        """Return the keys of all languages that have work."""
        return {language for work in (*self.work, *self.for_fallback) for language in work.languages}

    def units(self) -> Counter[Difficulty]:
        """Count the units of each difficulty that has any, in the order of generation."""
        return Counter(work.problem.difficulty for work in self.work for _ in work.languages)


@dataclass(frozen=True)
class _Sorted:
    first: dict[str, StoredUnit] = field(default_factory=dict)
    fallback: dict[str, StoredUnit] = field(default_factory=dict)


class Planner:
    """Applies a run's options to a library. Creating it raises LcgenError if they name something that is not there."""

    def __init__(self, options: Options, dataset: Dataset, library: Library, judge: RunJudge, forced_pass: str) -> None:
        self._options, self._library, self._judge, self._forced_pass = options, library, judge, forced_pass
        shard = Shard.named(options.shard)
        self.chosen = [chosen for chosen in choose(dataset, options) if chosen.problem in shard]
        self._skipped = [entry for entry in dataset.skipped if self._was_chosen(entry)]
        self._named = named_one_by_one(dataset, options.frontend_ids)
        self._unjudgeable: set[str] = set()
        self._is_fallback = False
        self.resting: set[tuple[int, str]] = set()
        """The id and language of each unit that it has passed over because it rests."""
        if options.replay:
            self.chosen = _replayed(self.chosen, dataset, read_replay(options.replay))

    def plan(self, stop: Stop) -> Plan:
        """Read the library, and return the work. A run that `verifies` stores the verdicts that it lacked."""
        plan = Plan(skipped=[_failure(entry) for entry in self._skipped])
        # It judges up front only until it knows that there is work. The rest is judged beside the model.
        verifying = self._verify()
        up_front, busy = self._options.limit or 1, 0
        for chosen in track(self.chosen, "Judging", "problem") if verifying else self.chosen:
            if stop.cause or busy == self._options.limit:
                plan.is_cut_short = True
                break
            verdicts = verifying.get(chosen.problem)
            if verdicts and busy >= up_front:
                plan.work.append(Work(chosen.problem, chosen.languages, verdicts))
                continue
            try:
                if verdicts:
                    verdicts.result()
                units = self._sort(chosen.problem, chosen.languages)
            except UnreadableFile as error:
                plan.skipped.append(Failure.of(chosen.problem, reason="skipped", error=str(error)))
                continue
            if wanted := self._own(units):
                plan.work.append(Work(chosen.problem, tuple(wanted)))
            if later := [language for language in units.fallback if language not in wanted]:
                plan.for_fallback.append(Work(chosen.problem, tuple(later)))
            busy += bool(wanted or later)
        planned = {work.problem for work in plan.work}
        for problem in verifying.keys() - planned:
            verifying[problem].cancel()
        return plan

    def still_wanted(self, work: Work) -> dict[str, StoredUnit]:
        """Read the problem's files again, as after taking its lock, and return the units to generate."""
        return self._own(self._sort(work.problem, work.languages))

    def wanted_among(self, problem: Problem, languages: tuple[str, ...], units: Mapping[str, StoredUnit]) -> set[str]:
        """Of a problem's units, which the caller has read, return those that a run like this gives to any model."""
        found = self._sort_units(problem, languages, units)
        return {*found.first, *found.fallback}

    def of_fallback(self, first: Plan) -> "Planner":
        """Return the planner of the pass that follows this plan. It keeps to the plan's problems."""
        planner, problems = copy.copy(self), first.problems()
        planner.chosen = [chosen for chosen in self.chosen if chosen.problem in problems]
        planner._skipped, planner._is_fallback = [], True
        return planner

    def _own(self, units: _Sorted) -> dict[str, StoredUnit]:
        return units.fallback if self._is_fallback else units.first

    def _verify(self) -> dict[Problem, Future[None]]:
        if not self._options.verifies or self._options.dry_run or self._is_fallback:
            return {}
        verifying = {}
        for chosen in self.chosen:
            with contextlib.suppress(UnreadableFile):  # Planning reports it.
                if languages := self._to_verify(chosen):
                    verifying[chosen.problem] = self._judge.verify_soon(Chosen(chosen.problem, languages))
        return verifying

    def _to_verify(self, chosen: Chosen) -> tuple[str, ...]:
        """Better cases may have cleared disputed code since, and then it must not be replaced."""
        if self._options.takes_failed:
            return tuple(filter(self._library.done(chosen.problem).__contains__, chosen.languages))
        units = self._library.units(chosen.problem)
        return tuple(each for each in chosen.languages if units[each].record.outcome.verdict is Verdict.DISPUTED)

    def _sort(self, problem: Problem, languages: tuple[str, ...]) -> _Sorted:
        """Return the units for each model. What waits for the fallback is in the records, so a kill forgets none."""
        options = self._options
        is_plain = not (options.force or options.replay or options.verifies or options.fallback_model)
        if is_plain and self._library.done(problem).issuperset(languages):
            return _Sorted()  # The common case, and records are ten times as slow to read as files.
        return self._sort_units(problem, languages, self._library.units(problem))

    def _sort_units(self, problem: Problem, languages: tuple[str, ...], units: Mapping[str, StoredUnit]) -> _Sorted:
        options, found = self._options, _Sorted()
        history = RunHistory(self._library, problem, units, options.model_and_effort)
        for language in languages:
            unit, is_wanted = units[language], self._wants(units[language])
            if options.takes_failed and unit.record.outcome.reason in (Reason.NO_TOOLCHAIN, Reason.NO_SANDBOX):
                self._can_replace(language, unit)  # Says why it stays unjudged.
            runs = history.failed_runs(language) if options.fallback_model else None
            is_handed_over = bool(runs and runs.fallback_model != options.fallback_model) and (
                is_wanted or options.force or unit.record.outcome.verdict is Verdict.DISPUTED
            )
            if not (is_wanted or is_handed_over) or not self._can_replace(language, unit):
                continue
            rests = not (options.replay or problem in self._named) and history.rests(language)
            if is_handed_over and (rests or not (options.force and is_wanted)):
                found.fallback[language] = unit
            elif rests:
                self.resting.add((problem.frontend_id, language))
            else:
                found.first[language] = unit
        return found

    def _wants(self, unit: StoredUnit) -> bool:
        """This is all that tells one mode from another."""
        options, record = self._options, unit.record
        if options.force:
            return record.forced_in != self._forced_pass
        if options.replay and (unit.code is None or record.given_up or record.outcome.is_improvable):
            return True
        if unit.code is None:
            was_tried = bool(record.given_up or record.failed_runs)
            return options.improve or not options.verifies or (options.redo_failed and was_tried)
        is_disputed = record.outcome.verdict is Verdict.DISPUTED
        return record.outcome.is_improvable and (options.takes_disputed if is_disputed else options.takes_failed)

    def _can_replace(self, language: str, unit: StoredUnit) -> bool:
        """Code that was not run replaces nothing, so without a judge the calls would be wasted."""
        options = self._options
        if unit.code is None or (options.force and options.no_judge) or self._judge.can_judge(language):
            return True
        if language not in self._unjudgeable:
            self._unjudgeable.add(language)
            cure = "Leave out --no-judge." if options.no_judge else "Run: lcgen doctor"
            log.warning("Leaving the %s code alone, for it cannot be judged here. %s", language, cure)
        return False

    def _was_chosen(self, entry: Skipped) -> bool:
        options = self._options
        if options.frontend_ids or options.replay:
            return False
        return not options.difficulty or entry.difficulty.strip().lower() in map(str.lower, options.difficulty)


def _replayed(chosen: list[Chosen], dataset: Dataset, listed: dict[str, set[str]]) -> list[Chosen]:
    """Return the chosen units that a failures file lists."""
    wanted: dict[Problem, set[str]] = {}
    for frontend_id, languages in listed.items():
        try:
            problem = dataset.problem(frontend_id)
        except LcgenError as error:  # The file also lists the dataset's bad entries.
            log.warning("Not replaying %r: %s", frontend_id, error)
            continue
        wanted.setdefault(problem, set()).update({language_named(each).key for each in languages} or problem.starters)
    narrowed = (
        replace(each, languages=tuple(key for key in each.languages if key in wanted.get(each.problem, ())))
        for each in chosen
    )
    return [each for each in narrowed if each.languages]


def _failure(entry: Skipped) -> Failure:
    return Failure(
        frontend_id=entry.frontend_id,
        problem_slug=entry.slug,
        difficulty=entry.difficulty,
        reason="skipped",
        error=entry.error,
    )
