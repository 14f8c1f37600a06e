"""Verifies the same problems with two checkouts in turn, so that both meet the same machine. Chooses no sample.

Each checkout runs this file as a script with its own lcgen, so the script uses only what the first release has too.
"""

import contextlib
import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import psutil

from lcgen.judge.judge import Judge
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.verification.sweep import on_every_core
from lcgen.verification.verify import verify_problem

MAIN, DRAWERS = "the main process", "drawing in other processes"


def compare(
    checkouts: Sequence[Path], libraries: Sequence[Path], dataset: Path, names: Sequence[str], languages: Sequence[str]
) -> list[dict[str, dict]]:
    """Return each checkout's CPU `seconds` by language or process, and its `verdicts`. They write to `libraries`."""
    with contextlib.ExitStack() as stack:
        workers = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-P", __file__, library, dataset, *languages],
                    env=os.environ | {"PYTHONPATH": str(checkout)},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for checkout, library in zip(checkouts, libraries, strict=True)
        ]
        for turn, name in enumerate(names):
            for worker in workers[:: -1 if turn % 2 else 1]:
                print(name, file=worker.stdin, flush=True)
                if not worker.stdout.readline():
                    raise SystemExit(f"A checkout could not verify {name}.")
        return [json.loads(worker.communicate()[0]) for worker in workers]


class _CountingJudge(Judge):
    def __init__(self) -> None:
        super().__init__()
        self.seconds, self.verdicts = Counter(), {}

    def test(self, test_set, language, *more):
        with self.counting(language):
            return super().test(test_set, language, *more)

    @contextlib.contextmanager
    def counting(self, language: str):
        before = self.cpu_seconds
        yield
        self.seconds[language] += self.cpu_seconds - before


def _serve(library: Library, dataset: Path, languages: Sequence[str]) -> None:
    """Verify each problem that a line of input names. Preparing toolchains, which happens once ever, does not count."""
    problems = {each.name: each for each in load_dataset(dataset).problems}
    with Judge() as judge:
        if obstacle := next(filter(None, map(judge.obstacle, languages)), None):
            raise SystemExit(obstacle.detail)
    started = time.process_time()

    def verify(name: str) -> None:
        try:
            for key, record in verify_problem(library, judge, problems[name], languages, force=True).items():
                judge.verdicts[f"{name}/{key}"] = record.judgement.reason or record.judgement.verdict
            for child in psutil.Process().children():
                if "drawers" in " ".join(child.cmdline()):
                    judge.seconds[DRAWERS] = sum(child.cpu_times()[:2])
        except BaseException:
            os.close(sys.stdout.fileno())  # Or the other side would wait for this answer, and the sweep for a name.
            raise
        print(flush=True)

    with _CountingJudge() as judge:
        for _ in on_every_core(judge, map(str.strip, sys.stdin), verify):
            pass
        for language in languages:  # A warm compiler's time is known once it has ended.
            with judge.counting(language):
                judge.toolchain(language).builder.close()
    judge.seconds["other commands"] = judge.cpu_seconds - sum(judge.seconds[key] for key in languages)
    judge.seconds[MAIN] = time.process_time() - started
    print(json.dumps({"seconds": judge.seconds, "verdicts": judge.verdicts}))


if __name__ == "__main__":
    _serve(Library(Path(sys.argv[1])), Path(sys.argv[2]), sys.argv[3:])
