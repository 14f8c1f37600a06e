"""The entries of problems 3701 to 3800. `lcgen.cases.entry` tells how to write one."""

from lcgen.cases.entry import Entry
from lcgen.cases.reader.hints import Hints


class P3733(Entry):
    name = "3733-minimum-time-to-complete-all-deliveries"
    hints = Hints(restated=("1 <= d[i] <= 10^9", "2 <= r[i] <= 3 * 10^4"))


class P3745(Entry):
    name = "3745-maximize-expression-of-three-elements"
    hints = Hints(harmless=True)


class P3748(Entry):
    name = "3748-count-stable-subarrays"
    hints = Hints(harmless=True)


class P3797(Entry):
    name = "3797-count-routes-to-climb-a-rectangular-grid"
    hints = Hints(harmless=True)
