"""The ways in which one draw differs from another. What they do to values is in `draw`, `graphs` and `trees`."""

from enum import StrEnum


class Scale(StrEnum):
    """How many items an input has."""

    LEAST = "least"
    TINY = "tiny"
    SMALL = "small"
    MIDDLE = "middle"
    HUNDREDS = "hundreds"
    LARGEST = "largest"


class Look(StrEnum):
    """Where its values lie in their range."""

    CLOSE = "close"
    """Few different ones, as near to zero as the range allows, so that they tie and interact."""
    ANY = "any"
    ENDS = "ends"
    HIGHEST = "highest"
    EQUAL = "equal"
    RISING = "rising"
    FALLING = "falling"


class Form(StrEnum):
    """What its trees, graphs and nestings are like."""

    RANDOM = "random"
    CHAIN = "chain"
    """As deep as can be."""
    STAR = "star"
    """As shallow as can be: a star, or a complete binary tree."""
