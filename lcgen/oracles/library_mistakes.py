"""Runs a library's solutions on decided cases, for the real mistakes that some of those expose. Keeps no case."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.folders import ReferenceFolder
from lcgen.oracles.kept_cases import Exposed
from lcgen.oracles.responses import Outcomes, answers_to
from lcgen.problems.signature import Case

# Those that build and run soonest, and all that can answer a table.
_LANGUAGES = ("python3", "javascript", "ruby", "mysql", "postgresql", "pythondata")
_SECONDS, _TABLE_SECONDS = 0.3, 4
_MOST_RUNS = 2


class LibraryMistakes:
    """What the solutions of some libraries get wrong."""

    def __init__(self, judge: Judge, inputs: DrawnInputs, libraries: Sequence[ReferenceFolder]) -> None:
        self._judge, self._inputs, self._libraries = judge, inputs, libraries
        self.findings: list[str] = []
        """After `exposed`: a new input on which solutions fail that are right on all drawn ones. It may be invalid."""

    def exposed(self, cases: Mapping[int, Case]) -> Exposed:
        """Return the solutions that each case fails. Raises NotBuilt."""
        suite, drawn = self._inputs.suite, len(self._inputs.drawn)
        found: defaultdict[int, set[object]] = defaultdict(set)
        outcomes, newly = dict(self._asked(cases)), Counter[int]()
        for name, each in outcomes.items():
            failed = [index for index, case in cases.items() if each.fails(suite, index, case)]
            for index in failed:
                found[index].add(name)
            newly.update(failed if failed and min(failed) >= drawn else ())
        # In a table, one is enough to suspect an answer that depends on the database.
        for index, count in newly.most_common(1):
            if count > (suite.signature is not None):
                said = (f"{name.rpartition('/')[2]}: {each.said(suite, index)}" for name, each in outcomes.items())
                shown = f"{suite.show_input(cases[index])[:400]} | expected: {suite.show(cases[index].expected)[:100]}"
                self.findings.append(f"only new inputs fail {count} of the library's, as {shown} | {' | '.join(said)}")
        return {index: frozenset(names) for index, names in found.items()}

    def _asked(self, cases: Mapping[int, Case]) -> Iterator[tuple[str, Outcomes]]:
        suite, given = self._inputs.suite, {index: case.arguments for index, case in cases.items()}
        # Limits can be dear, and must not use up the time.
        given = dict(sorted(given.items(), key=lambda item: item[0] in self._inputs.limits))
        for each in (each for library in self._libraries for each in library.references(self._inputs.problem)):
            if each.language in _LANGUAGES and given:
                try:
                    with self._judge.build(suite, each.language, each.code) as program:
                        seconds = self._judge.start_up(each.language).cpu_seconds
                        seconds += _SECONDS if suite.signature else _TABLE_SECONDS
                        outcomes = answers_to(program, given, seconds, _MOST_RUNS)[0]
                except NotBuilt as stop:
                    if stop.judgement.is_fault:
                        raise
                else:
                    yield each.name, outcomes
