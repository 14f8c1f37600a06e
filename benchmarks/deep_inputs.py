"""Counts the algorithm problems that get generated inputs, and why the others get none.

    python -m benchmarks.deep_inputs DATASET [--list]

`--list` prints each problem's reason. A run draws every small input, which takes a few minutes.
"""

import argparse
import re
import statistics
from collections import Counter
from pathlib import Path

from lcgen.cases.candidates import candidates_for
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.problems.dataset import load_dataset

_PARTICULARS = re.compile(r'(:? "|(?<=limit) |(?<=generate) |(?<=characters) ).*', re.DOTALL)


def main() -> None:
    """Print the count, then the reasons, commonest first."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("--list", action="store_true")
    options = parser.parse_args()
    problems = [each for each in load_dataset(options.dataset).problems if "python3" in each.starters]
    sizes, reasons = [], Counter[str]()
    for problem in problems:
        try:
            sizes.append(len(candidates_for(problem).small))
        except NotUnderstood as cause:
            reasons[_PARTICULARS.sub("", str(cause))] += 1
            if options.list:
                print(f"{problem.name}: {cause}")
    print(f"{len(sizes)} of {len(problems)} get inputs; the median is {statistics.median(sizes or [0]):g} small ones")
    for reason, count in reasons.most_common():
        print(f"{count:5} {reason}")


if __name__ == "__main__":
    main()
