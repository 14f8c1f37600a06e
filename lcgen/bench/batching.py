"""What an attempt would cost on a host that is kept full. Sums up no attempts.

A sample often leaves slots idle: while a few leads are solved, and at the end of each difficulty. A long run does not,
so the sample's own time would be too long, and most of all with a lead.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy

from lcgen.library.record import Attempt

_FULL = 0.9
"""The quantile of the calls at once that counts as a full host. Beyond it, calls may only have queued."""
_FEWEST_CALLS = 3
"""A search puts a second call on a host that has one slot."""
_LEAST_SPREAD = 1.5


@dataclass(frozen=True)
class Batching:
    """A host's tokens a second rise as its calls at once to the power of `gain`, up to `calls`."""

    calls: float = 1
    gain: float = 0

    @classmethod
    def seen_in(cls, attempts: Iterable[Attempt]) -> Self:
        """Fit it to one model's attempts. Those with few tokens count for little, as their time is the prompt's."""
        timed = [each for each in attempts if each.seconds > 0 and each.output_tokens > 0]
        if not timed:
            return cls()
        calls, tokens = [each.calls_at_once for each in timed], [each.output_tokens for each in timed]
        full = float(numpy.quantile(calls, _FULL, weights=tokens, method="inverted_cdf"))
        if full < max(_FEWEST_CALLS, _LEAST_SPREAD * min(calls)):
            return cls()
        rates = [each.output_tokens / each.host_seconds for each in timed]
        gain, _ = numpy.polyfit(numpy.log(numpy.minimum(calls, full)), numpy.log(rates), 1, w=numpy.sqrt(tokens))
        return cls(full, min(max(float(gain), 0), 1))

    def seconds(self, attempt: Attempt) -> float:
        """Return the attempt's part of a full host's time."""
        return attempt.host_seconds * math.pow(min(attempt.calls_at_once / self.calls, 1), self.gain)
