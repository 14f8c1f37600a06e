"""A problem's one test set: every case that code is held to, and where each came from. Reads no file, runs nothing."""

import logging
import operator
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, TypeAlias

from lcgen.cases.agreement import AgreedCase, Agreement, Times
from lcgen.cases.identity import as_json, case_id, size_of
from lcgen.cases.redrawing import redrawn, redrawn_smaller
from lcgen.cases.suites import Suite
from lcgen.cases.suites.suite import EncodedCase, compact
from lcgen.files import digest
from lcgen.problems.signature import Case, Value
from lcgen.verdicts import Judgement, Source

_log = logging.getLogger(__name__)

Call: TypeAlias = Callable[..., Any]
"""Calls a function with some arguments, as `operator.call` does, but perhaps in another process."""

_SUPPORT = {
    Source.BUNDLED: "Solutions by two different authors agree on the expected value.",
    Source.REFERENCES: "{agreeing} references agree on the expected value.",
    Source.REFERENCE: "The expected value is that of a single reference, which can be wrong.",
    Source.VOTE: "{agreeing} of {answering} solutions agree on the expected value. A majority can be wrong.",
}


@dataclass(frozen=True)
class SourcedCase:
    """A case of a test set."""

    id: str
    case: Case
    source: Source
    support: str = ""
    """Who says that the expected value is right, for a person or a model to read. Empty for an example."""

    @cached_property
    def size(self) -> int:
        """How many numbers and characters its input holds."""
        return size_of(self.case.arguments)


@dataclass(frozen=True, eq=False)
class Pair:
    """A large case, and a smaller input of its shape. That one is only timed: its answer is not known."""

    full: SourcedCase
    full_size: int
    smaller: SourcedCase
    smaller_size: int


@dataclass(frozen=True, eq=False)
class TestSet:
    """Of several cases with one input, the user's counts, else the example, else that of the first of `agreements`."""

    __test__ = False  # Not for test runners to collect.

    suite: Suite
    """How the cases are sent and their answers compared. Its own cases are the examples."""
    own: tuple[Case, ...] = ()
    agreements: tuple[Agreement, ...] = ()
    dropped: frozenset[str] = frozenset()
    more_times: Times | None = None
    """Beyond those of the agreements: of the library's own solutions, where they beat the others."""
    _pairs: dict[str, Pair | None] = field(default_factory=dict, init=False, repr=False)
    _drawn: dict[str, SourcedCase | None] = field(default_factory=dict, init=False, repr=False)
    _drawing: threading.Lock = field(default_factory=threading.Lock, init=False, repr=False)

    @cached_property
    def small(self) -> tuple[SourcedCase, ...]:
        """The cases that are stored whole, smallest first. Examples alone keep the statement's order."""
        found = [
            *(SourcedCase(case_id(case.arguments), case, Source.USER, "This case is the user's.") for case in self.own),
            *(SourcedCase(case_id(case.arguments), case, Source.EXAMPLE) for case in self.suite.cases),
            *self._agreed_small(),
        ]
        if len(found) == len(self.suite.cases):
            return tuple(each for each in found if each.id not in self.dropped)
        first: dict[str, SourcedCase] = {}
        for each in found:
            first.setdefault(each.id, each)
        kept = (each for each in first.values() if each.id not in self.dropped)
        return tuple(sorted(kept, key=lambda each: len(as_json(each.case.arguments))))

    @property
    def large(self) -> tuple[SourcedCase, ...]:
        """The cases that are drawn from recipes, on first use, smallest first. Thread-safe."""
        return self.draw_large(operator.call)

    def draw_large(self, call: Call) -> tuple[SourcedCase, ...]:
        """Return `large`. Those that are not drawn yet are drawn through `call`."""
        with self._drawing:
            for name, (agreement, agreed) in self._large.items():
                if name not in self._drawn:
                    self._drawn[name] = self._full(agreement, agreed, call)
        return tuple(filter(None, self._drawn.values()))

    @property
    def large_count(self) -> int:
        """How many large cases there are. It draws none."""
        return len(self._large)

    @property
    def pairs(self) -> tuple[Pair, ...]:
        """The large cases that can show growth, each with its smaller draw, made on first use. Thread-safe."""
        return self.draw_pairs(operator.call)

    def draw_pairs(self, call: Call) -> tuple[Pair, ...]:
        """Return `pairs`. Those that are not drawn yet are drawn through `call`."""
        large = [each for each in self.draw_large(call) if each.id in self.times.smaller]
        with self._drawing:
            for full in (each for each in large if each.id not in self._pairs):
                self._pairs[full.id] = self._pair(full, call)
        return tuple(filter(None, self._pairs.values()))

    @cached_property
    def times(self) -> Times:
        """All that is known of how quickly the large cases can be answered."""
        counted = (each for each in self.agreements if each.source is not Source.VOTE or each is self.vote)
        return reduce(Times.joined, filter(None, [*(each.times for each in counted), self.more_times]), Times())

    @cached_property
    def sources(self) -> dict[Source, int]:
        """How many cases each source gives, in the order of `Source`. It draws none."""
        counts = Counter(each.source for each in self.small)
        counts.update(_source(agreement, agreed) for agreement, agreed in self._large.values())
        return {source: counts[source] for source in Source if counts[source]}

    @cached_property
    def fingerprint(self) -> str:
        """Changes when anything does that can change a verdict. A vote is advice, and no part of it."""
        own = as_json([(case.arguments, case.expected) for case in self.own])
        stored = (each.fingerprint for each in self.agreements if each.source is not Source.VOTE and each.size)
        times = [self.more_times.model_dump_json()] if self.more_times else []
        return digest(self.suite.fingerprint, own, *sorted(self.dropped), *stored, *times)

    @property
    def is_examples_only(self) -> bool:
        """Whether it holds all the examples, and no other case that decides a verdict."""
        return not (self.own or self.dropped or self.outranks_a_vote)

    @property
    def outranks_a_vote(self) -> bool:
        """Whether it has generated cases from a better source than the library's own majority."""
        return any(each.size for each in self.agreements if each.source is not Source.VOTE)

    @property
    def vote(self) -> Agreement | None:
        """The vote whose cases are in the set. There is none beside a better source, nor if it is split."""
        stored = next((each for each in self.agreements if each.source is Source.VOTE), None)
        return stored if stored and not stored.is_split and not self.outranks_a_vote else None

    @property
    def vote_fingerprint(self) -> str:
        """That of the vote whose cases are in the set; empty without one."""
        return self.vote.fingerprint if self.vote else ""

    def with_times(self, times: Times) -> "TestSet":
        """Return the set with these as its `more_times`. The two share the large cases that are drawn."""
        changed = replace(self, more_times=times)
        changed._drawn.update(self._drawn)
        return changed

    def overrules(self, dispute: Judgement) -> bool:
        """Whether what an earlier vote said of a solution has no force any more."""
        settled = self.dropped | {each.id for each in self.small if each.source is Source.USER}
        is_split = any(each.source is Source.VOTE and each.is_split for each in self.agreements)
        return self.outranks_a_vote or is_split or (dispute.case is not None and dispute.case.id in settled)

    @cached_property
    def _large(self) -> dict[str, tuple[Agreement, AgreedCase]]:
        found: dict[str, tuple[Agreement, AgreedCase]] = {}
        for agreement, agreed in self._agreed(large=True):
            found.setdefault(agreed.input_hash, (agreement, agreed))
        taken = self.dropped | {each.id for each in self.small}
        return {name: each for name, each in found.items() if name not in taken}

    def _agreed_small(self) -> Iterator[SourcedCase]:
        """A number's limit can be a large case too, and only as that is it timed."""
        large: dict[str, int] = {}
        places = {id(agreement): place for place, agreement in enumerate(self.agreements)}
        for agreement, agreed in self._agreed(large=True):
            large.setdefault(agreed.input_hash, places[id(agreement)])
        for agreement, agreed in self._agreed(large=False):
            if agreed.arguments is not None:
                name = case_id(agreed.arguments)
                if large.get(name, len(places)) > places[id(agreement)]:
                    yield _sourced(name, Case(agreed.arguments, _expected(agreed)), agreement, agreed)

    def _full(self, agreement: Agreement, agreed: AgreedCase, call: Call) -> SourcedCase | None:
        """If its recipe no longer leads to the stored input, warn and return None."""
        assert self.suite.signature
        if arguments := call(redrawn, self.suite.signature, agreed):
            line = call(compact, self.suite.request(Case(arguments, None)))
            return _sourced(agreed.input_hash, EncodedCase(arguments, _expected(agreed), line), agreement, agreed)
        _log.warning(
            "Leaving out case %s of %s: this lcgen draws another input for it. To store it anew, run: lcgen %s",
            agreed.input_hash,
            self.suite.signature.methods[0].name,
            "verify --deep" if agreement.source is Source.VOTE else "cases build --references DIR",
        )
        return None

    def _pair(self, full: SourcedCase, call: Call) -> Pair | None:
        assert self.suite.signature
        stored, recipe = self.times.smaller[full.id], self._large[full.id][1].recipe
        if not (arguments := call(redrawn_smaller, self.suite.signature, recipe, full.case.arguments, stored)):
            return None
        case = EncodedCase(arguments, None, self.suite.line(Case(arguments, None)))
        return Pair(full, stored.full_size, SourcedCase(stored.input_hash, case, full.source), stored.size)

    def _agreed(self, *, large: bool) -> Iterator[tuple[Agreement, AgreedCase]]:
        for agreement in self.agreements:
            if agreement.source is not Source.VOTE or agreement is self.vote:
                for agreed in agreement.large if large else agreement.small:
                    # A hash says nothing under another comparison than the one that it was made for.
                    if not agreed.long_answer or agreed.long_answer.rule == self.suite.rule.name:
                        yield agreement, agreed


def cases_of(sourced: Iterable[SourcedCase]) -> Sequence[Case]:
    """Return the cases without their sources."""
    return tuple(each.case for each in sourced)


def _source(agreement: Agreement, agreed: AgreedCase) -> Source:
    is_lone = agreement.source is Source.REFERENCES and agreed.agreeing < 2
    return Source.REFERENCE if is_lone else agreement.source


def _expected(agreed: AgreedCase) -> Value:
    return agreed.long_answer or agreed.expected


def _sourced(name: str, case: Case, agreement: Agreement, agreed: AgreedCase) -> SourcedCase:
    source = _source(agreement, agreed)
    support = _SUPPORT[source].format(agreeing=agreed.agreeing, answering=agreed.answering)
    return SourcedCase(name, case, source, f"This input is generated. {support}")
