"""Sorts solutions by how their growth stands to the best known, for the site and the report. Marks none as slow."""

from enum import StrEnum

from lcgen.library.order import FLATTER
from lcgen.verdicts import Judgement, Reason, Usage


class SpeedBand(StrEnum):
    """How a solution's growth stands to the best known. The values stand in links to the site's index."""

    FAST = "fast"
    """Not clearly steeper."""
    BEHIND = "behind"
    """Clearly steeper, but not marked slow."""
    SLOW = "slow"
    UNRATED = "unrated"


def excess_growth(usage: Usage | None) -> float | None:
    """Return by how much a solution's exponent exceeds the best known. None unless both were measured."""
    if not usage or usage.growth is None or usage.best_growth is None:
        return None
    return usage.growth - usage.best_growth


def speed_band(judgement: Judgement, usage: Usage | None) -> SpeedBand:
    """Return a solution's band. Code that is disputed for running out of time has no usage, and is slow too."""
    if judgement.reason is Reason.SLOW:
        return SpeedBand.SLOW
    if (excess := excess_growth(usage)) is None:
        return SpeedBand.UNRATED
    return SpeedBand.FAST if excess < FLATTER else SpeedBand.BEHIND
