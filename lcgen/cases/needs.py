"""What every bundled set must have, unless its problem's entry says why not. Checking that is the bundler's job."""

from enum import StrEnum


class Need(StrEnum):
    """A kind of case."""

    LIMITS = "limits"
    """Each number at its least and at its greatest."""
    FULL_SIZE = "full size"
    BIAS = "test of bias"
    """For random results: enough of them to show a gross bias."""
    WIDE_ANSWER = "answer beyond 32 bits"
    """Where a function returns a 64-bit number."""
