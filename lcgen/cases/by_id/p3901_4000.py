"""The entries of problems 3901 to 4000. `lcgen.cases.entry` tells how to write one."""

from lcgen.cases.entry import Entry
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.grids import grid_with_paths
from lcgen.cases.kit.comparisons import ANY_ORDER
from lcgen.cases.reader.hints import Hints


class P3905(Entry):
    name = "3905-multi-source-flood-fill"
    hints = Hints(restated=("sources[i] starts with a pair of its own",))


class P3926(Entry):
    name = "3926-count-valid-word-occurrences"
    hints = Hints(restated=("queries[i] avoids ^-|-$|(?<=-)-",))


class P3946(Entry):
    name = "3946-maximum-number-of-items-from-sale-i"
    hints = Hints(harmless=True)


class P3955(Entry):
    name = "3955-valid-binary-strings-with-cost-limit"
    comparison = ANY_ORDER


class P3963(Entry):
    name = "3963-create-grid-with-exactly-one-path"
    checker = Checker(grid_with_paths)


class P3988(Entry):
    name = "3988-create-grid-with-exactly-k-paths-i"
    checker = Checker(grid_with_paths)
