"""How many tokens a second a host gives at one number of calls in flight. `tuner` chooses the numbers."""

from dataclasses import dataclass
from statistics import median_low

MEASURED_SECONDS = 3.0
PATIENCE_SECONDS = 9.0
"""For calls that stay silent while the others' tokens flow. After it, they are taken to be in a queue."""
_STOOD_STILL_SECONDS = 2
_NEARLY_ALL = 0.9
_MORE = 1.1


@dataclass(frozen=True)
class Glance:
    """What a host did between two looks at it, about half a second apart."""

    seconds: float
    tokens: int
    streaming: int
    """The calls whose replies were under way at both looks."""


@dataclass(frozen=True)
class Throughput:
    """What a host did with so many calls in flight."""

    calls: int
    tokens_a_second: float
    served: int
    """How many of the calls it answered at once. 0 if that did not show, as when a proxy holds replies back."""

    def only_queues_more_than(self, fewer: "Throughput") -> bool:
        """Whether the calls beyond those of `fewer` have only waited."""
        return 0 < self.served <= _MORE * (fewer.served or fewer.calls)


class ThroughputMeter:
    """One measurement. It goes by the moments when most replies flowed, since reading a prompt holds up them all."""

    def __init__(self, calls: int) -> None:
        self._calls = calls
        self._glances: list[Glance] = []

    def add(self, glance: Glance) -> Throughput | None:
        """Take in a time in which all the calls were in flight. Returns the result once there is one."""
        if glance.seconds > _STOOD_STILL_SECONDS:  # This machine did, and the tokens of that time come in a burst.
            self._glances = []
            return None
        if not self._glances or glance.streaming > _MORE * self._glances[0].streaming:  # Calls are still starting.
            self._glances = [glance] if glance.tokens else []
            return None
        self._glances.append(glance)
        flowing = [each for each in self._glances[1:] if each.tokens]
        if not glance.tokens or _seconds(flowing) < MEASURED_SECONDS:
            return None
        fullest: list[Glance] = []
        for each in sorted(flowing, key=lambda each: (each.streaming, each.tokens / each.seconds), reverse=True):
            if _seconds(fullest) < MEASURED_SECONDS:
                fullest.append(each)
        served = median_low(each.streaming for each in fullest)
        if not served:
            return Throughput(self._calls, _rate(self._glances[1:]), served)
        if fullest[-1].streaming >= _NEARLY_ALL * self._calls or _seconds(flowing) >= PATIENCE_SECONDS:
            return Throughput(self._calls, _rate(fullest), served)
        return None


def _seconds(glances: list[Glance]) -> float:
    return sum(each.seconds for each in glances)


def _rate(glances: list[Glance]) -> float:
    return sum(each.tokens for each in glances) / _seconds(glances)
