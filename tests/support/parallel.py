"""Runs test modules on every core, and ends as unittest does. Holds no tests.

    python -m tests.support.parallel [MODULE...]

unittest-parallel does not fit: its workers are daemons, which may start no process, and many of these tests do.
"""

import io
import multiprocessing
import sys
import time
import unittest
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from lcgen.cores import cores

TESTS = Path(__file__).parents[1]
_BAD = ("failures", "errors", "unexpectedSuccesses")


def all_modules():
    """Return them with the long integration tests first, so that the workers end together."""
    paths = sorted(TESTS.rglob("test*.py"))
    return [".".join(path.relative_to(TESTS.parent).with_suffix("").parts) for path in paths]


def run_module(name):
    """Return a module's counts, unittest's report, and the seconds that it took."""
    report, started = io.StringIO(), time.monotonic()
    result = unittest.TextTestRunner(report, verbosity=0).run(unittest.defaultTestLoader.loadTestsFromName(name))
    counts = Counter({kind: len(getattr(result, kind)) for kind in (*_BAD, "skipped")}, ran=result.testsRun)
    return counts, report.getvalue(), time.monotonic() - started


def main(modules):
    """Print a line for each module as it ends, and the report of each that fails. Returns the exit status."""
    total, started = Counter(), time.monotonic()
    # One worker more than there are cores, since many tests wait for a server or a limit.
    with ProcessPoolExecutor(cores() + 1, multiprocessing.get_context("spawn")) as pool:
        running = {pool.submit(run_module, name): name for name in modules}
        for future in as_completed(running):
            if error := future.exception():
                counts, report, seconds = Counter(errors=1), f"{error!r}\n", 0
            else:
                counts, report, seconds = future.result()
            total += counts
            print(f"{seconds:6.1f} s {counts['ran']:4} {running[future]}", flush=True)
            if any(counts[kind] for kind in _BAD):
                print(report, flush=True)
    print(f"\nRan {total.pop('ran', 0)} tests in {time.monotonic() - started:.0f}s\n")
    has_failed = any(total[kind] for kind in _BAD)
    details = ", ".join(f"{kind}={count}" for kind, count in total.items())
    print(("FAILED" if has_failed else "OK") + (f" ({details})" if details else ""))
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or all_modules()))
