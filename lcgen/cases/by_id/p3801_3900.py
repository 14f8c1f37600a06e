"""The entries of problems 3801 to 3900. `lcgen.cases.entry` tells how to write one."""

from lcgen.cases.entry import Entry
from lcgen.cases.reader.hints import Hints


class P3811(Entry):
    name = "3811-number-of-alternating-xor-partitions"
    hints = Hints(harmless=True)


class P3820(Entry):
    name = "3820-pythagorean-distance-nodes-in-a-tree"
    hints = Hints(restated=("x != y", "y != z", "x != z"))


class P3847(Entry):
    name = "3847-find-the-score-difference-in-a-game"
    hints = Hints(harmless=True)


class P3870(Entry):
    name = "3870-count-commas-in-range"
    hints = Hints(harmless=True)


class P3871(Entry):
    name = "3871-count-commas-in-range-ii"
    hints = Hints(harmless=True)


class P3897(Entry):
    name = "3897-maximum-value-of-concatenated-binary-segments"
    hints = Hints(restated=("sum(nums1) <= 10^5", "sum(nums0) <= 10^5"))
