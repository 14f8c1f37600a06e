"""95% intervals from a sample of problems. Knows nothing of what is counted.

A problem's languages tend to pass or fail together, so it is the problems that count as independent draws. Each gives
a `Part`, and what is estimated is the sum of their amounts divided by the sum of their counts.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from scipy import stats

_QUANTILE = 0.975

Part = tuple[float, int]
"""A problem's amount, such as its passes or its tokens, and the count of units that it is spread over."""


@dataclass(frozen=True)
class Estimate:
    """A value with its interval, which is None where the sample is too small to give one."""

    value: float
    low: float | None = None
    high: float | None = None


def share_of(parts: Sequence[Part]) -> Estimate | None:
    """Return a share with Wilson's interval, for as many independent units as these are worth. None without a unit."""
    parts = [part for part in parts if part[1]]
    if not parts:
        return None
    share, variance = _ratio(parts)
    z, size = float(stats.norm.ppf(_QUANTILE)), float(len(parts))
    if variance:  # Else nothing shows how far a problem's units go together, and we assume the worst.
        worth = share * (1 - share) / variance * (z / _student(len(parts) - 1)) ** 2
        size = min(max(size, worth), sum(count for _, count in parts))
    middle, reach = share + z**2 / (2 * size), z * math.sqrt(share * (1 - share) / size + (z / (2 * size)) ** 2)
    low, high = ((middle + side * reach) / (1 + z**2 / size) for side in (-1, 1))
    return Estimate(share, min(max(low, 0), share), max(min(high, 1), share))


def cost_of(groups: Sequence[tuple[float, Sequence[Part]]]) -> Estimate | None:
    """Return the sum of each group's cost for one unit, times that group's weight. None if a group has no unit."""
    if not all(any(count for _, count in parts) for _, parts in groups):
        return None
    ratios = [(weight, *_ratio(parts), len(parts) - 1) for weight, parts in groups]
    total = sum(weight * ratio for weight, ratio, _, _ in ratios)
    if not total or not all(freedom for *_, freedom in ratios):
        return Estimate(total)
    variances = [(weight**2 * variance, freedom) for weight, _, variance, freedom in ratios]
    if not (variance := sum(each for each, _ in variances)):
        return Estimate(total, total, total)
    freedom = variance**2 / sum(each**2 / freedom for each, freedom in variances)  # Welch's
    # Costs are positive and have a long tail, so the interval is one of factors.
    factor = math.exp(_student(freedom) * math.sqrt(variance) / total)
    return Estimate(total, total / factor, total * factor)


def _ratio(parts: Sequence[Part]) -> tuple[float, float]:
    """Return it with its variance, which is 0 for one part."""
    units = sum(count for _, count in parts)
    ratio = sum(amount for amount, _ in parts) / units
    squares = sum((amount - ratio * count) ** 2 for amount, count in parts)
    return ratio, squares / units**2 * len(parts) / (len(parts) - 1) if len(parts) > 1 else 0


def _student(freedom: float) -> float:
    return float(stats.t.ppf(_QUANTILE, freedom))
