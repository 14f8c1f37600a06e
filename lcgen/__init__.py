"""Builds, judges and publishes a library of LeetCode solutions. `__all__` is the Python API: see docs/python.md.

Each name is imported on first use, so that a command loads only what it needs.
"""

import importlib
import sys
from typing import TYPE_CHECKING

# Here, since every way in passes it before any module that Windows lacks.
if sys.platform == "win32":
    print("lcgen does not run on Windows itself, but within WSL 2. To get that, run: wsl --install", file=sys.stderr)
    sys.exit(2)

if TYPE_CHECKING:
    from lcgen.cases.testset import TestSet
    from lcgen.errors import LcgenError
    from lcgen.judge.judge import Judge
    from lcgen.judge.runner import TestResult
    from lcgen.library.case_files import load_test_set
    from lcgen.library.store import Library
    from lcgen.oracles.references import References
    from lcgen.problems.dataset import Dataset, load_dataset
    from lcgen.problems.problem import Problem
    from lcgen.verdicts import Judgement, Reason, Source, Verdict
    from lcgen.verification.verify import verify_problem

__all__ = [
    "Dataset",
    "Judge",
    "Judgement",
    "LcgenError",
    "Library",
    "Problem",
    "Reason",
    "References",
    "Source",
    "TestResult",
    "TestSet",
    "Verdict",
    "load_dataset",
    "load_test_set",
    "verify_problem",
]

_HOMES = {
    "cases.testset": ("TestSet",),
    "errors": ("LcgenError",),
    "judge.judge": ("Judge",),
    "judge.runner": ("TestResult",),
    "library.case_files": ("load_test_set",),
    "library.store": ("Library",),
    "oracles.references": ("References",),
    "problems.dataset": ("Dataset", "load_dataset"),
    "problems.problem": ("Problem",),
    "verdicts": ("Judgement", "Reason", "Source", "Verdict"),
    "verification.verify": ("verify_problem",),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
