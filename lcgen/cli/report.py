"""`lcgen report`: its options and its messages. The measuring is in `lcgen.publish.report`."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from lcgen.errors import MissingExtraError
from lcgen.files import cache_dir
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.progress import counted
from lcgen.settings import CaseOptions, LibraryOptions, SandboxOptions, Selection


@contextlib.contextmanager
def needing_the_report_extra() -> Iterator[None]:
    """Import in the block what draws or measures. Raises MissingExtraError."""
    # Matplotlib writes a list of fonts when it is first imported.
    os.environ.setdefault("MPLCONFIGDIR", str(cache_dir() / "matplotlib"))
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError("report", error) from error


def report(
    *,
    out: Path,
    against: Path | None = None,
    cutoff_id: Annotated[int | None, Parameter(validator=validators.Number(gte=1))] = None,
    where: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
    sandbox: SandboxOptions = SandboxOptions(),
    cases: CaseOptions = CaseOptions(),
) -> None:
    """Measure the library's quality, as one HTML page with CSV files beside it.

    The figures come from the records, so run `lcgen verify` first. No solution or verdict is changed.

    Parameters
    ----------
    out
        The report's folder. Files that this command did not write are left alone.
    against
        Another library, or a folder of Python solutions with the problem number in each file's name or its folder's.
        Both sides' Python is judged and timed, and the study's four hypotheses are tested. A library's records are
        also set beside ours, in every language.
    cutoff_id
        The last problem that the model can have seen in training. Figures are also given on either side of it.
    """
    with needing_the_report_extra():
        from lcgen.publish.report.build import build_report
        from lcgen.publish.report.folder import PAGE
        from lcgen.publish.report.page import percent
    library, dataset = Library.existing(where.root), load_dataset(where.dataset_path)
    findings = build_report(
        library,
        dataset,
        selection,
        out,
        cutoff_id=cutoff_id,
        against=against,
        sandboxed=not sandbox.no_sandbox,
        cases=cases,
    )
    rate = findings.rates.overall
    if rate.share is None:
        print("There is no pass rate, since no solution has been run on a case. To judge them, run: lcgen verify")
    else:
        print(f"Pass rate: {percent(rate.share)}, {rate.passed:,} of {counted(rate.decided, 'decided unit')}.")
        if rate.mended:
            print(f"Passed only once mended without a model: {rate.mended:,} of those.")
        if rate.on_examples:
            print(f"Passed on the examples only: {rate.on_examples:,} of those.")
    if libraries := findings.libraries:
        ours, theirs = (side.rate for side in libraries.overall.values())
        found = f"ours pass {ours.passed:,} and theirs {theirs.passed:,}, of {ours.decided:,} decided in both"
        print(
            f"Against {libraries.name}: {found if ours.decided else 'no unit is decided in both. Verify them first'}."
        )
    for each in findings.hypotheses:
        print(f"H{each.number}, {each.claim.lower()}: {each.result} ({counted(len(each.ours), 'problem')}).")
    print(f"Open {(out / PAGE).resolve().as_uri()}")
