"""Adds a dataset's problems to lcgen/problems/known.txt: `python -m tests.support.known_problems DATASET`.

A problem that is there already keeps its slug, since the entries and the bundled cases use that one.
"""

import sys
from pathlib import Path

from lcgen.problems.dataset import load_dataset
from lcgen.problems.identity import KNOWN, signature_hash

if __name__ == "__main__":
    lines = {int(line.split()[0]): line for line in KNOWN.read_text("utf-8").splitlines()}
    for problem in load_dataset(Path(sys.argv[1]), restored=False).problems:
        line = f"{problem.frontend_id} {problem.known_slug} {signature_hash(problem)}"
        lines.setdefault(problem.frontend_id, line.strip())
    KNOWN.write_text("".join(f"{line}\n" for _, line in sorted(lines.items())), "utf-8")
