"""`lcgen report --against` another library: the part that goes by both libraries' records, and runs nothing."""

import tempfile
import unittest
from pathlib import Path

from lcgen.library.record import UnitRecord
from tests.support.report import FAILED, kept, read_sheet, run_report, snapshot, write_library


class TwoLibrariesTest(unittest.TestCase):
    def compare(self, records):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        ours, theirs, self.out = folder / "ours", folder / "<i>theirs", folder / "report"
        write_library(ours)
        write_library(theirs, records)
        before = snapshot(theirs)
        printed = run_report(ours, self.out, "--against", theirs)
        self.assertEqual(snapshot(theirs), before)
        return printed, (self.out / "index.html").read_text()

    def test_only_units_that_are_decided_in_both_count_in_any_language(self):
        theirs = {
            1: {"javascript": UnitRecord(judgement=FAILED), "cpp": kept()},
            2: {"cpp": kept()},
            30: {"cpp": kept()},
        }
        printed, page = self.compare(theirs)
        self.assertIn("Against <i>theirs: ours pass 2 and theirs 2, of 3 decided in both.", printed)
        columns = ("side", "units", "passed", "passed_only_there", "first_attempt_pass_rate", "output_tokens_each")
        rows = [row for row in read_sheet(self.out / "libraries.csv") if row["group"] == "C++"]
        self.assertEqual(
            [[row[column] for column in columns] for row in rows],
            [["ours", "2", "1", "0", "0.0", "300.0"], ["theirs", "2", "2", "1", "1.0", "50.0"]],
        )
        self.assertRegex(page, r"(?s)&lt;i&gt;theirs.*leaves out 6 decided in only one.*Python 3 solution in both")
        self.assertFalse((self.out / "hypotheses.csv").exists())

    def test_a_library_without_verdicts_gets_the_command_that_gives_them(self):
        printed, page = self.compare({1: {"cpp": UnitRecord()}})
        self.assertIn("no unit is decided in both", printed)
        self.assertIn("lcgen verify --root FOLDER", page)
