"""Takes each way through the sample in turn, and gathers the results. Choosing the sample and the ways comes before."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lcgen.bench import running
from lcgen.bench.batching import Batching
from lcgen.bench.results import WayResult
from lcgen.bench.ways import Way
from lcgen.errors import ExitStatus, LcgenError
from lcgen.generation.options import Options
from lcgen.judge.judge import Judge
from lcgen.library.selection import Chosen
from lcgen.library.store import Library
from lcgen.model.client import Client
from lcgen.model.hosts import host_urls
from lcgen.model.preflight import preflight
from lcgen.problems.problem import Difficulty
from lcgen.progress import counted
from lcgen.publish.report.units import read_units

Say = Callable[[str], None]


class Trials:
    """The ways' libraries in `out`. `options` are those of the user's own library, which is only read."""

    def __init__(self, options: Options, sample: Sequence[Chosen], out: Path, say: Say) -> None:
        self._options, self._sample, self._out, self._say = options, sample, out, say

    def run(self, ways: Sequence[Way]) -> tuple[list[Way], list[Way]]:
        """Generate what is left. Returns the ways that are finished, and those that could not be. Raises LcgenError."""
        self._ask_about({way.model for way in map(self._as_it_can_be_run, ways) if self._has_work(way)})
        finished: list[Way] = []
        unfinished: list[Way] = []
        for number, way in enumerate(map(self._as_it_can_be_run, ways), 1):
            if way in finished or way in unfinished:
                self._say(f"Leaving out {ways[number - 1]}, since that model takes no think level.")
                continue
            units = running.unsettled(library := self._library(way), self._sample)
            # What stopped a model once, perhaps after a long wait, would stop it again.
            if units and all(each.model != way.model for each in unfinished):
                self._say(f"Way {number} of {len(ways)}: {way}, on {counted(len(units), 'unit')}")
                status = running.fill(library, units, way.applied_to(self._options))
                if status in {ExitStatus.INTERRUPTED, ExitStatus.TERMINATED}:
                    raise SystemExit(status)
            (unfinished if self._has_work(way) else finished).append(way)
        return finished, unfinished

    def results(self, ways: Sequence[Way], missing: Counter[Difficulty]) -> Iterator[WayResult]:
        """Measure ways that are finished."""
        hosts = len(host_urls(self._options.host))
        shares = {difficulty: count / hosts for difficulty, count in missing.items()}
        units = {way: read_units(self._library(way), self._sample) for way in ways}
        for way in ways:
            of_model = (unit for other in ways if other.model == way.model for unit in units[other])
            batching = Batching.seen_in(attempt for unit in of_model for attempt in unit.all_attempts)
            command = way.applied_to(self._options).plain_command()
            yield WayResult.of(way, str(self._library(way).root), command, units[way], batching, shares)

    def _library(self, way: Way) -> Library:
        return Library(self._out / way.folder_name(self._options))

    def _has_work(self, way: Way) -> bool:
        return bool(running.unsettled(self._library(way), self._sample))

    def _as_it_can_be_run(self, way: Way) -> Way:
        """Drop its level if the model's records, made with the defaults, show that it gets none."""
        usual = read_units(self._library(Way(way.model)), self._sample) if way.think else []
        levels = {attempt.think for unit in usual for attempt in unit.attempts}
        return replace(way, think=None) if levels == {None} else way

    def _ask_about(self, models: set[str]) -> None:
        """A mistyped name must not wait for the models before it."""
        with contextlib.ExitStack() as stack:
            clients = [stack.enter_context(Client(url)) for url in host_urls(self._options.host) if models]
            for model in sorted(models):
                preflight(clients, self._options.model_copy(update={"model": model}))


def judgeable(chosen: Sequence[Chosen], sandboxed: bool, say: Say) -> list[Chosen]:
    """Return the chosen units whose language can be judged here. Raises LcgenError if there are none."""
    with Judge(sandboxed) as judge:
        languages = sorted({language for each in chosen for language in each.languages})
        obstacles = {language: found for language in languages if (found := judge.obstacle(language))}
    narrowed = (
        replace(each, languages=tuple(key for key in each.languages if key not in obstacles)) for each in chosen
    )
    if not (kept := [each for each in narrowed if each.languages]):
        why = next((each.detail for each in obstacles.values()), "No unit matches these filters.")
        raise LcgenError(f"There is nothing that can be judged here, and so nothing to measure. {why}")
    if obstacles:
        say(f"Leaving out what cannot be judged here: {' '.join(obstacles)}. For the cure, run: lcgen doctor")
    return kept


def missing_units(library: Library, chosen: Sequence[Chosen], limit: int | None) -> Counter[Difficulty]:
    """Count what a plain run would generate."""
    lacking = [(each.problem, set(each.languages) - library.done(each.problem)) for each in chosen]
    return Counter(problem.difficulty for problem, keys in [each for each in lacking if each[1]][:limit] for _ in keys)
