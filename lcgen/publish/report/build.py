"""Makes a report from start to finish: checks what it was given, then measures, then writes. Prints nothing."""

from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.judge.judge import Judge
from lcgen.library.selection import choose
from lcgen.library.store import Library
from lcgen.oracles.folders import is_library
from lcgen.oracles.references import References
from lcgen.problems.dataset import Dataset
from lcgen.publish.report import folder
from lcgen.publish.report.comparison import compare
from lcgen.publish.report.findings import Findings, gather
from lcgen.publish.report.others import find_others, read_other_library
from lcgen.publish.report.page import page_html
from lcgen.publish.report.sheets import sheets
from lcgen.publish.report.units import MISSING, read_units
from lcgen.settings import CaseOptions, Selection
from lcgen.spreadsheets import as_csv


def build_report(
    library: Library,
    dataset: Dataset,
    selection: Selection,
    out: Path,
    *,
    cutoff_id: int | None,
    against: Path | None,
    sandboxed: bool,
    cases: CaseOptions,
) -> Findings:
    """Write the report into `out`, and no verdict into the library. Solutions are run only for `against`."""
    units = read_units(library, choose(dataset, selection), selection.limit)
    if all(unit.standing == MISSING for unit in units):
        raise LcgenError(f"There are no such solutions in {library.root.resolve()}. To make some, run: lcgen generate")
    cases.check()
    references = References(cases.references, dataset)
    libraries = None
    if against and is_library(against):
        others, libraries = read_other_library(against, units)
    else:
        others = find_others(against, dataset) if against else []
    tables = sheets(bool(others), libraries is not None)
    # A comparison takes long, so a folder that cannot take the report must show now.
    folder.claim(out, [folder.PAGE, *tables])
    comparison = None
    if against and others:
        with Judge(sandboxed) as judge:
            comparison = compare(library, judge, units, against.resolve().name, others, references, cases.examples_only)
    findings = gather(units, cutoff_id, comparison, libraries)
    # Excel knows UTF-8 by its byte order mark.
    files = {name: as_csv(rows(findings)).encode("utf-8-sig", "replace") for name, rows in tables.items()}
    folder.write_files(out, files | {folder.PAGE: page_html(findings, selection).encode(errors="replace")})
    return findings
