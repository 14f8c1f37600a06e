"""Says whether random results are grossly biased. What a problem's outcomes and their odds are is its checker's to say.

Outcomes are put into at most 16 bins. Each bin, and each run of bins from the first, is an event of known chance p.
By Hoeffding's inequality in its Chernoff form, n fair and independent results give an event a share as far above p as
q, or as far below, with a chance of at most exp(-n KL(q, p)). Results are refused only if that is under 10^-16.

One sample thus makes at most 31 * 2 one-sided tests, and has at least 30 results. A result counts in one sample, or
in at most 17 for a shuffle, whose case has no more samples than that. So a set of 1,000 cases with 10^6 results in
all makes under 62 * (10^6 / 30 + 17,000) < 4 * 10^6 tests, and by the union bound refuses fair code with a chance
under 4 * 10^-10.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

_BINS = 16
FEWEST_RESULTS = 30
_MOST_SURPRISE = 16 * math.log(10)
# With more outcomes, C's usual `rand() % n` is measurably uneven. That is no gross bias, and LeetCode lets it pass.
_MOST_OUTCOMES = 10**7


def is_even(ranks: Sequence[int], outcomes: int) -> bool:
    """Whether numbers from 0 to `outcomes - 1` may all have been equally likely."""
    bins = min(_BINS, outcomes)
    starts = [-(-outcomes * place // bins) for place in range(bins + 1)]
    sizes = [starts[place + 1] - starts[place] for place in range(bins)]
    return is_in_proportion([rank * bins // outcomes for rank in ranks], sizes)


def is_in_proportion(indices: Sequence[int], weights: Sequence[int]) -> bool:
    """Whether indices may have been drawn with these weights, which are positive."""
    if len(indices) < FEWEST_RESULTS or (total := sum(weights)) > _MOST_OUTCOMES:
        return True
    found, bins = Counter(indices), min(_BINS, len(weights))
    hits, shares = [0] * bins, [0] * bins
    for index, weight in enumerate(weights):
        place = index * bins // len(weights)
        hits[place] += found[index]
        shares[place] += weight
    events = zip([*hits, *accumulate(hits[:-1])], [*shares, *accumulate(shares[:-1])], strict=True)
    return all(len(indices) * _divergence(hit / len(indices), share / total) < _MOST_SURPRISE for hit, share in events)


def _divergence(seen: float, chance: float) -> float:
    """Kullback and Leibler's, between two coins."""
    return sum(q * math.log(q / p) for q, p in ((seen, chance), (1 - seen, 1 - chance)) if q)
