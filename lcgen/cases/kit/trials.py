"""Draws the calls of classes whose results are random. Whether results are fair is for their checkers to say.

Bias shows only in thousands of results on few outcomes. So the large draws are such trials, all but the chains,
which are large in the usual way.
"""

from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.draw import Arguments, Draw
from lcgen.cases.kit.manners import Form

TRIAL_CALLS = 5000


def is_trial(draw: Draw) -> bool:
    """Whether this draw is to show bias."""
    return draw.is_large and draw.form is not Form.CHAIN


def repeated_calls(calls: Calls, times: int, *methods: str) -> Arguments:
    """Add calls of these methods, in turn and that many times, and return the input."""
    for method in methods * times:
        calls.add(method)
    return calls.arguments
