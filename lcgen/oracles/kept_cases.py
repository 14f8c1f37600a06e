"""Chooses, among many small cases, the few that are worth keeping. Finding out what each exposes happens elsewhere."""

import re
import zlib
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from itertools import accumulate, chain, zip_longest
from typing import TypeAlias

from lcgen.cases.identity import as_json
from lcgen.cases.suites import Suite
from lcgen.problems.signature import Case, Value

Exposed: TypeAlias = Mapping[int, frozenset[object]]
"""The wrong solutions that each case fails, by its index."""

MOST_CASES = 380
# Each costs a fresh database.
_MOST_TABLE_CASES = 45
_MOST_CHARACTERS, _LONGEST_CASE = 24_000, 6_000
_CASES_FOR_EACH_MISTAKE = 2
_DRAWN_KEPT, _DRAWN_CHARACTERS, _SMALLEST_KEPT = 110, 13_000, 40
_PLAIN_ANSWERS = ("0", "1", "2", "-1", "true", "false", "[]", '""')
_DIGITS = re.compile(r"\d+")


def cases_to_keep(
    suite: Suite,
    cases: Mapping[int, Case],
    exposed: Exposed,
    required: Collection[int] = (),
    searched: Collection[int] = (),
) -> list[int]:
    """Return the indices to keep, in order. Those in `searched` are the many that nobody drew on purpose.

    First come the required cases, and those for the mistakes that few cases expose. Then come drawn ones, the
    smallest, and searched ones. Those are taken from each kind of case in turn, so that a rare answer is kept and a
    common one does not crowd it out.
    """
    given = {index: suite.line(case) for index, case in cases.items()}
    answers = {index: as_json(case.expected) for index, case in cases.items()}
    sizes = {index: len(given[index]) + len(answers[index]) for index in cases}

    def kind(index: int) -> tuple[Hashable, int]:
        answer, longest_number = answers[index], max(map(len, _DIGITS.findall(given[index])), default=0)
        return answer if answer in _PLAIN_ANSWERS else len(answer).bit_length(), longest_number // 3

    smallest = sorted((index for index in cases if sizes[index] <= _LONGEST_CASE), key=sizes.__getitem__)
    mixed = sorted(smallest, key=lambda index: zlib.crc32(given[index].encode()))
    drawn = list(
        _in_turn((at for at in mixed if at not in searched), lambda at: (kind(at), len(given[at]).bit_length()))
    )
    found = sorted((index for index in mixed if index in searched), key=lambda index: sizes[index].bit_length() // 2)
    wanted = [[index for index in smallest if index in required], _for_mistakes(smallest, exposed)]
    if suite.signature:
        fitting = bisect(list(accumulate(map(sizes.__getitem__, drawn))), _DRAWN_CHARACTERS)
        wanted += [drawn[: min(fitting, _DRAWN_KEPT)], smallest[:_SMALLEST_KEPT]]
        wanted += [_in_turn(found, lambda index: (kind(index), _traits(cases[index]))), drawn]
    else:
        wanted += [drawn, _in_turn(found, kind)]
    most, room = (
        (MOST_CASES, _MOST_CHARACTERS) if suite.signature else (_MOST_TABLE_CASES, _MOST_TABLE_CASES * _LONGEST_CASE)
    )
    kept: list[int] = []
    for index in dict.fromkeys(chain.from_iterable(wanted)):
        if (sizes[index] <= room or index in required) and len(kept) < most:
            kept.append(index)
            room -= 0 if index in required else sizes[index]
    return sorted(kept)


def _for_mistakes(smallest: list[int], exposed: Exposed) -> Iterable[int]:
    """Every mistake gets one case before any gets a second."""
    exposing = defaultdict(list)
    for index in smallest:
        for mistake in sorted(exposed.get(index, ()), key=str):
            exposing[mistake].append(index)
    rarest_first = sorted(exposing.values(), key=len)
    return [each[turn] for turn in range(_CASES_FOR_EACH_MISTAKE) for each in rarest_first if turn < len(each)]


def _in_turn(indices: Iterable[int], kind: Callable[[int], Hashable]) -> Iterator[int]:
    kinds = defaultdict(list)
    for index in indices:
        kinds[kind(index)].append(index)
    for turn in zip_longest(*kinds.values()):
        yield from (index for index in turn if index is not None)


def _traits(case: Case) -> tuple[bool, ...]:
    """What a wrong shortcut is likely to test in place of the real condition: order, repeats, lengths and totals."""
    lists: list[Value] = [
        each for each in case.arguments if isinstance(each, str | list) and set(map(type, each)) in ({int}, {str})
    ]
    match lists:
        case [one, other, *_] if type(one[0]) is type(other[0]):
            totals = [set(each) if isinstance(each[0], str) else sum(each) for each in (one, other)]
            return len(one) == len(other), totals[0] == totals[1], sorted(one) == sorted(other)
        case [one, *_]:
            return list(one) == sorted(one), len(set(one)) == len(one), one == one[::-1], len(one) % 2 == 0
    return ()
