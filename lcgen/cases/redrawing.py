"""Draws a stored case's input again, and only if it is the very one that was stored. Chooses and keeps no case.

The generators are imported late, since most commands draw nothing.
"""

from lcgen.cases.agreement import AgreedCase, Smaller
from lcgen.cases.identity import case_id
from lcgen.problems.signature import Signature, Value


def redrawn(signature: Signature, agreed: AgreedCase) -> tuple[Value, ...] | None:
    """Return a large case's input. None if its recipe no longer leads to it."""
    from lcgen.cases.candidates import follow
    from lcgen.cases.reader.facts import NotUnderstood

    try:
        arguments = agreed.arguments or follow(agreed.recipe, signature)
    except NotUnderstood:
        return None
    return arguments if case_id(arguments) == agreed.input_hash else None


def redrawn_smaller(
    signature: Signature, recipe: Value, full: tuple[Value, ...], stored: Smaller
) -> tuple[Value, ...] | None:
    """Return the smaller draw of `full`. Any other input was not checked, nor timed for the best growth: so None."""
    from lcgen.cases.smaller import follow_smaller

    arguments = follow_smaller(signature, recipe, full, stored.shrink)
    return arguments if arguments is not None and case_id(arguments) == stored.input_hash else None
