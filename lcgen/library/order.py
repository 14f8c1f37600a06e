"""The order of solutions: which of two is better. Judging them, and acting on the answer, are up to callers."""

from collections.abc import Mapping
from enum import IntEnum

from lcgen.verdicts import Judgement, Verdict

FASTER = 0.7
"""Code counts as faster below this share of the other's time. Anything nearer may be the machine's noise."""
FLATTER = 0.6
"""Time grows clearly less steeply if its exponent is lower by this. Logarithms and caches account for less."""


class Standing(IntEnum):
    """What a verdict is worth. Higher is better."""

    FAILED = 1
    UNCHECKED = 2
    UNCONFIRMED = 3
    """It differs only from a lone reference or a vote, or it compiles and there is no case to run."""
    SLOW = 4
    PASSED = 5


_STANDINGS = {
    Verdict.FAILED: Standing.FAILED,
    Verdict.UNCHECKED: Standing.UNCHECKED,
    Verdict.COMPILED: Standing.UNCONFIRMED,
    Verdict.DISPUTED: Standing.UNCONFIRMED,
    Verdict.PASSED: Standing.PASSED,
}


def standing(judgement: Judgement) -> Standing:
    """Return where code with this judgement stands."""
    return Standing.SLOW if judgement.is_slow else _STANDINGS[judgement.verdict]


def is_better(one: Judgement, other: Judgement) -> bool:
    """Whether `one` stands higher than `other` or, if both are right and stand alike, is flatter or else faster.

    Two solutions are equal if neither is better. Times compare only within one language, machine and test set.
    """
    if standing(one) != standing(other):
        return standing(one) > standing(other)
    if not (one.is_right and one.usage and other.usage):
        return False
    steps = steepness({"one": one, "other": other})
    if any(steps.values()):
        return steps["one"] < steps["other"]
    return one.usage.cpu_seconds < FASTER * other.usage.cpu_seconds


def steepness(judgements: Mapping[str, Judgement]) -> dict[str, int]:
    """Return by how many clear steps each solution grows more steeply than the flattest; 0 if that is not known."""
    growths = {
        key: each.usage.growth for key, each in judgements.items() if each.usage and each.usage.growth is not None
    }
    least = min(growths.values(), default=0)
    return {key: int((growths.get(key, least) - least) / FLATTER) for key in judgements}


def best_first(judgements: Mapping[str, Judgement]) -> list[str]:
    """Return a problem's languages, best first. Equals keep their order, as their times tell only of the languages."""
    steps = steepness(judgements)
    return sorted(judgements, key=lambda language: (-standing(judgements[language]), steps[language]))
