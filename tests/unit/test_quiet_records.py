"""A record changes only when something that matters has."""

import tempfile
import unittest
from pathlib import Path

from lcgen.library import paths
from lcgen.library.record import DeepResult, UnitRecord
from lcgen.library.store import Library
from lcgen.verdicts import FailingCase, Judgement, Reason, Verdict
from tests.support.problems import make_problem
from tests.support.site import timed

PROBLEM = make_problem(1)


def crash(detail, reason=Reason.RUNTIME_ERROR, case="a1", self_tested=True):
    failing = FailingCase(input="n = 1", expected="2", id=case)
    return Judgement(verdict=Verdict.FAILED, reason=reason, detail=detail, case=failing, self_tested=self_tested)


class QuietRecordTest(unittest.TestCase):
    def changes(self, old, new, *, code="int a;", basis="same", voted=False):
        """Store one judgement and then another, and return whether the second changed the file."""
        library = Library(Path(self.enterContext(tempfile.TemporaryDirectory())))
        contents = []
        for each, its_code, its_basis in ((old, "int a;", "same"), (new, code, basis)):
            judgement = each.model_copy(update={"conditions_hash": its_basis})
            deep = DeepResult.of(judgement, judgement.usage) if voted else None
            library.save(PROBLEM, {"cpp": its_code}, {"cpp": UnitRecord(judgement=judgement, deep=deep)})
            contents.append(paths.record_path(library.root, PROBLEM).read_bytes())
        if contents[0] != contents[1]:
            self.assertEqual(library.units(PROBLEM)["cpp"].record.judgement, judgement)
        return contents[0] != contents[1]

    def test_chance_changes_nothing(self):
        for old, new in [
            (timed(0.4, 1), timed(0.9, 1.2, sizes=(50, 5000))),
            (timed(0.02, 1), timed(0.001)),
            (timed(0.00005, 0), timed(0.0002, 0.8)),
            (timed(2, 2, slow=True), timed(3, 1.9, slow=True).model_copy(update={"detail": "Another took longest."})),
            (crash("==71==overflow at 0x7f3a"), crash("==9==overflow at 0x55ee01")),
            (crash("Over 2 s", Reason.TIME_LIMIT), crash("Over 3.5 s", Reason.TIME_LIMIT, case="b2")),
        ]:
            for voted in (False, True):
                with self.subTest(new=new, voted=voted):
                    self.assertFalse(self.changes(old, new, voted=voted))

    def test_news_is_stored(self):
        for old, new in [
            (timed(0.4, 1), timed(0.4, 1, slow=True)),
            (timed(0.4, 1.6), timed(0.4, 1)),
            (timed(0.4), timed(0.4, 1)),
            (timed(0.9), timed(0.1)),
            (crash("no such header"), crash("no such name")),
            (crash("overflow"), crash("overflow", case="b2")),
            (crash("overflow", self_tested=False), crash("overflow")),
        ]:
            with self.subTest(new=new):
                self.assertTrue(self.changes(old, new))

    def test_other_code_or_other_cases_get_their_own_times(self):
        self.assertTrue(self.changes(timed(0.4), timed(0.5), code="int b;"))
        self.assertTrue(self.changes(timed(0.4), timed(0.5), basis="other"))
