"""Keeps a workspace's debug program at the case that failed last, and says so below the results. Runs nothing."""

import contextlib
import itertools
from pathlib import Path

from lcgen.errors import StorageError
from lcgen.practice.coach import Coach
from lcgen.practice.folders.writing import write_debug_program
from lcgen.practice.outcome import Outcome


class DebugWriter:
    """A listener for the coach."""

    def __init__(self, coach: Coach) -> None:
        self._coach, self._case_id = coach, ""
        self._program: Path | None = None

    def __call__(self, results: Outcome | str) -> None:
        if isinstance(results, str) or not results.judgement.case:
            return
        workspace = self._coach.workspace
        with contextlib.suppress(StorageError):
            # While the same case fails, what the user changed in the program stays.
            if results.judgement.case.id != self._case_id:
                self._program, self._case_id = self._write(results.judgement.case.id), results.judgement.case.id
            if self._program:
                self._coach.write(workspace.results, f"{results.text}\n\nTo debug this case, open {self._program}\n")

    def _write(self, case_id: str) -> Path | None:
        test_set, workspace = self._coach.test_set, self._coach.workspace
        # The large ones are drawn on first use, so they are not asked for if a small one failed.
        cases = itertools.chain.from_iterable(getattr(test_set, size) for size in ("small", "large"))
        failing = next((each.case for each in cases if each.id == case_id), None)
        return failing and write_debug_program(workspace.folder, test_set.suite, workspace.language, failing)
