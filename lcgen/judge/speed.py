"""How much CPU time a language gets, and how fast this machine is just now. Runs no solution."""

import time
from functools import lru_cache

from lcgen.languages.toolchain import Toolchain, toolchain_of

# For the large cases together, times the language's slowness. On LeetCode, C++ has about one second for a case.
_BASE_SECONDS = 2
_MOST_SECONDS = 10
# Our large cases can be harder than LeetCode's. Right code that they hold up for a few seconds is slow, not failed.
_LEAST_LIMIT = 4
# Where the limits were set, `fixed_work` takes the first when the machine is quiet, and the second when it is crowded.
_QUIET_WORK_SECONDS, USUAL_WORK_SECONDS = 0.0025, 0.005
_RECENT_SECONDS = 5
_INTERPRETED_FROM_SLOWNESS = 10


def seconds_for(language: str) -> float:
    """Return the CPU time, beyond its runtime's start-up, that a problem's large cases are chosen to fit into."""
    toolchain = toolchain_of(language)
    return min(_BASE_SECONDS * toolchain.slowness, _MOST_SECONDS) if toolchain else 0


def limit_for(language: str) -> float:
    """Return the CPU time, beyond its runtime's start-up, after which a solution fails on the large cases."""
    return max(seconds_for(language), _LEAST_LIMIT)


def slowness_of(language: str) -> float:
    """Return how many times the time of C++ a language is allowed."""
    toolchain = toolchain_of(language)
    return toolchain.slowness if toolchain else 1


def noise_of(language: str) -> float:
    """Return the CPU time below which no solution in a language is called slow."""
    toolchain = toolchain_of(language)
    return toolchain.noise_seconds if toolchain else 0


def is_interpreted(language: str) -> bool:
    """Whether a language's times are nearer to Python's than to those of C++."""
    return slowness_of(language) >= _INTERPRETED_FROM_SLOWNESS


def warms_up(language: str) -> bool:
    """Whether a runtime compiles code as it runs, so that first calls take longer than later ones."""
    return noise_of(language) > Toolchain.noise_seconds


def recent_work() -> float:
    """Return `fixed_work` as it was within the last seconds, which spares most solutions its cost."""
    return _work_during(int(time.monotonic() / _RECENT_SECONDS))


def fixed_work() -> float:
    """Return the CPU seconds that a fixed piece of work takes now. A slow or crowded processor needs more of them."""
    return sorted(_sort_once() for _ in range(3))[1]


def slowdown(work_seconds: float) -> float:
    """Return how many times more CPU time a solution should get where `fixed_work` takes so long; at least 1."""
    return max(1, work_seconds / _QUIET_WORK_SECONDS)


def rounded(value: float) -> float:
    """Return a time or a ratio to three significant digits."""
    return float(f"{value:.3g}")


@lru_cache(maxsize=1)
def _work_during(period: int) -> float:
    return fixed_work()


def _sort_once() -> float:
    started = time.thread_time()
    sorted(number * 7919 % 100_003 for number in range(20_000))
    return time.thread_time() - started
