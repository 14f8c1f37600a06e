"""A problem is its id: what a library and lcgen know of it outlives a change of its slug or difficulty."""

import errno
import itertools
import os
import shutil
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path
from unittest import mock

from lcgen.cases import bundle
from lcgen.cases.agreement import AgreedCase, Agreement
from lcgen.cases.candidates import candidates_for
from lcgen.cases.identity import problem_hash
from lcgen.cases.suites import suite_for
from lcgen.library import paths
from lcgen.library.case_files import add_own, load_test_set, path_of, read_agreement, read_own, write_agreement
from lcgen.library.record import Generation, UnitRecord
from lcgen.library.store import Library, ProblemBusy
from lcgen.problems.dataset import load_dataset
from lcgen.problems.identity import KNOWN
from lcgen.problems.outline import load_outline
from lcgen.problems.signature import Case
from lcgen.problems.study_lists import study_lists
from lcgen.verdicts import Source
from tests.support.problems import make_problem, raw_problem, write_dataset

OLD = make_problem(7)
NEW = make_problem(7, problem_slug="seven-more", difficulty="Hard")


class Killed(BaseException):
    pass


class RenamingCase(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())) / "library"
        self.library = Library(self.root)

    def save(self, problem, **solutions):
        records = {language: UnitRecord(generation=Generation(model=code)) for language, code in solutions.items()}
        self.library.save(problem, solutions, records)

    def solutions(self, problem=NEW):
        """Each code must come with its own record."""
        units = {language: unit for language, unit in Library(self.root).units(problem).items() if unit.code}
        self.assertEqual([each.record.generation.model for each in units.values()], [e.code for e in units.values()])
        return {language: unit.code for language, unit in units.items()}

    def files(self):
        found = (path for path in self.root.rglob("*") if path.is_file() and path.name.startswith("0007-"))
        return sorted(path.relative_to(self.root).as_posix() for path in found)

    def under_both_names(self):
        """As a release that did not know the old name left it."""
        self.save(NEW, cpp="new c")
        aside = self.root.rename(self.root.with_name("aside"))
        self.save(OLD, cpp="older c")
        self.save(OLD, cpp="old c", python3="old p")
        with paths.markdown_path(self.root, OLD).open("a") as file:
            file.write("\nMy note.\n")
        shutil.copytree(aside, self.root, dirs_exist_ok=True)
        shutil.rmtree(aside)
        self.library = Library(self.root)


class SolutionsTest(RenamingCase):
    def test_a_reader_finds_them_and_writes_nothing_and_a_writer_moves_them(self):
        for renamed in (NEW, make_problem(7, difficulty="Medium"), make_problem(7, problem_slug="plus"), OLD):
            with self.subTest(renamed.name):
                self.save(OLD, cpp="c", python3="p")
                before = self.files()
                self.assertEqual((self.solutions(renamed), self.files()), ({"cpp": "c", "python3": "p"}, before))
                self.assertEqual(self.library.path(renamed), paths.markdown_path(self.root, OLD))
                self.save(renamed, python3="q")
                self.assertEqual(self.files(), [paths.RECORD.place(renamed), paths.MARKDOWN.place(renamed)])
                self.assertEqual(self.solutions(renamed), {"cpp": "c", "python3": "q"})

    def test_a_reader_with_the_old_dataset_follows_another_writers_move(self):
        self.save(OLD, cpp="c")
        self.assertEqual(self.library.done(OLD), {"cpp"})
        Library(self.root).save(NEW, {"python3": "p"})
        self.assertEqual(self.library.done(OLD), {"cpp", "python3"})

    def test_both_names_give_the_solutions_of_both_and_the_old_file_is_kept(self):
        self.under_both_names()
        old = paths.markdown_path(self.root, OLD).read_bytes()
        self.assertEqual(self.solutions(), {"cpp": "new c", "python3": "old p"})
        with self.assertLogs("lcgen.library"):
            self.save(NEW, javascript="j")
        self.assertEqual(self.solutions(), {"cpp": "new c", "python3": "old p", "javascript": "j"})
        self.assertEqual([path.read_bytes() for path in self.root.rglob("*.md.*.bak")], [old])
        self.assertEqual([each.code for each in self.library.units(NEW)["cpp"].record.replaced], ["older c"])
        self.library.path(NEW).unlink()
        self.assertEqual(self.solutions(), {})

    def test_a_kill_at_any_step_of_a_move_loses_nothing(self):
        def one_name():
            self.save(OLD, cpp="new c", python3="old p")

        def linked():
            one_name()
            path = self.library.path(OLD)
            path.rename(path.with_name("mine.md"))
            path.symlink_to("mine.md")

        def dying(real, steps):
            return lambda *given, **named: real(*given, **named) if next(steps) else mock.Mock(side_effect=Killed)()

        self.enterContext(mock.patch("lcgen.library.moving._log"))
        for prepare in (one_name, linked, self.under_both_names):
            for survivors in itertools.count():
                shutil.rmtree(self.root, ignore_errors=True)
                prepare()
                steps = itertools.chain([True] * survivors, itertools.repeat(False))
                names = ("rename", "replace", "unlink", "symlink", "fsync")
                try:
                    with mock.patch.multiple(os, **{name: dying(getattr(os, name), steps) for name in names}):
                        Library(self.root).save(NEW)
                    break
                except Killed:
                    for _ in range(2):
                        self.assertEqual(self.solutions(), {"cpp": "new c", "python3": "old p"}, survivors)
                        Library(self.root).save(NEW)
                    self.assertFalse(os.path.lexists(paths.markdown_path(self.root, OLD)))
            self.assertGreater(survivors, 1)

    def test_a_link_moves_as_a_link_to_the_same_file(self):
        self.save(OLD, cpp="c")
        path = self.library.path(OLD)
        mine = path.rename(path.with_name("mine.md"))
        path.symlink_to("mine.md")
        self.save(NEW, python3="p")
        self.assertEqual(self.library.path(NEW).resolve(), mine.resolve())
        self.assertIn("## Python3", mine.read_text())

    def test_an_old_file_that_the_new_name_links_to_stays(self):
        self.save(OLD, cpp="c")
        old, new = (paths.markdown_path(self.root, each) for each in (OLD, NEW))
        new.parent.mkdir(parents=True)
        new.symlink_to(old)
        self.save(NEW, python3="p")
        self.assertEqual((self.solutions(), new.resolve()), ({"cpp": "c", "python3": "p"}, old.resolve()))

    def test_a_folder_on_another_disk_gets_the_file_with_its_mode(self):
        self.save(OLD, cpp="c")
        self.library.path(OLD).chmod(0o600)
        with mock.patch("os.rename", side_effect=OSError(errno.EXDEV, "Invalid cross-device link")):
            self.library.save(NEW)
        self.assertEqual((self.solutions(), len(self.files())), ({"cpp": "c"}, 2))
        self.assertEqual(self.library.path(NEW).stat().st_mode & 0o777, 0o600)

    def test_a_file_without_a_record_is_found_but_the_users_notes_and_copies_are_left(self):
        self.library.save(OLD, {"cpp": "c"})
        path = self.library.path(OLD)
        mine = [path.with_name(f"0007-{name}.md") for name in ("plus-7-copy", "plus-7 (1)", "hints")]
        for each in mine[:2]:
            each.write_text(path.read_text().replace("\nc\n", "\ncopy\n"))
        mine[2].write_text("# Hints\n\n## Python3\n\n```python\nsketch\n```\n")
        library = Library(self.root)
        self.assertEqual((library.solutions(OLD), library.solutions(NEW)), ({"cpp": "c"}, {"cpp": "c"}))
        library.save(OLD, {"javascript": "j"})
        mine.pop(0).unlink()
        library.save(NEW, {"cpp": "d"})
        self.assertEqual(library.solutions(NEW), {"cpp": "d", "javascript": "j"})
        self.assertEqual(sorted(path.parent.iterdir()), sorted(mine))

    def test_both_names_have_one_lock(self):
        with self.library.lock(OLD, wait=False):
            self.assertRaises(ProblemBusy, self.library.lock(NEW, wait=False).__enter__)

    def test_reading_lists_each_folder_once(self):
        self.save(OLD, cpp="c")
        library = Library(self.root)
        with mock.patch("os.listdir", wraps=os.listdir) as listdir:
            for number in range(5, 100):
                library.units(make_problem(number))
        self.assertEqual(listdir.call_count, 4)


class CasesTest(RenamingCase):
    def agreement(self, problem, source):
        case = AgreedCase(arguments=(3,), expected=10)
        return Agreement(source=source, problem_hash=problem_hash(problem, suite_for(problem)), small=(case,))

    def test_stored_cases_are_found_and_then_moved(self):
        for source in (Source.REFERENCES, Source.VOTE):
            write_agreement(self.library, OLD, self.agreement(OLD, source))
            self.assertEqual(read_agreement(self.library, NEW, source).size, 1)
            self.assertIsNone(read_agreement(self.library, replace(make_problem(8), frontend_id=7), source))
            write_agreement(self.library, NEW, self.agreement(NEW, source))
        add_own(self.library, OLD, Case((5,), 12))
        self.assertEqual(load_test_set(self.library, NEW).sources, {"example": 2, "user": 1, "references": 1})
        add_own(self.library, NEW, Case((6,), 13))
        self.assertEqual(load_test_set(self.library, NEW).sources[Source.USER], 2)
        self.assertEqual([NEW.name in name for name in self.files()], [True] * 3)

    def test_own_cases_under_both_names_are_merged(self):
        add_own(self.library, NEW, Case((5,), 12))
        old = path_of(self.library, NEW, Source.USER).with_name(f"{OLD.name}.own.json")
        old.write_text('{"why": "old", "added": [{"input": [5], "expected": 0}, {"input": [6], "expected": 13}]}')
        with self.assertLogs("lcgen.library"):
            add_own(Library(self.root), NEW, Case((8,), 15))
        mine = read_own(Library(self.root), NEW)
        self.assertEqual(([each.expected for each in mine.added], mine.why, old.exists()), ([13, 12, 15], "old", False))


class KnownProblemTest(RenamingCase):
    def test_a_renamed_problem_has_its_bundled_cases_rule_and_inputs(self):
        known, renamed = make_problem(1), make_problem(1, problem_slug="pair-sum", difficulty="Hard")
        before, after = load_test_set(self.library, known), load_test_set(self.library, renamed)
        self.assertGreater(after.sources[Source.BUNDLED], 10)
        self.assertEqual((after.fingerprint, after.suite.rule.name), (before.fingerprint, before.suite.rule.name))
        self.assertEqual([each.id for each in after.large], [each.id for each in before.large])
        self.assertEqual(candidates_for(renamed), candidates_for(known))

    def test_a_renamed_problem_is_in_its_study_lists_and_answers_to_its_old_slug(self):
        self.enterContext(mock.patch.dict(os.environ, LCGEN_HOME=str(self.root)))
        path = write_dataset(self.root, [raw_problem(1, problem_slug="pair-sum")])
        for dataset in (load_dataset(path), load_outline(path), load_outline(path)):
            self.assertEqual(study_lists()["blind-75"].problems_in(dataset), (dataset.problem("two-sum"),))

    def test_another_problem_with_the_id_gets_nothing_of_leetcodes(self):
        self.save(make_problem(1), cpp="c")
        for number in (1, 26, 141):
            other = make_problem(7, frontend_id=number)
            test_set = load_test_set(self.library, other)
            self.assertEqual((test_set.sources, test_set.suite.rule.name), ({"example": 2}, "exact"))
            self.assertEqual(self.solutions(other), {})
            self.save(other, cpp="mine")
        self.assertEqual(self.solutions(make_problem(1)), {"cpp": "c"})

    def test_every_bundled_set_is_under_a_known_name(self):
        known = {f"{int(number):04d}-{slug}" for number, slug, *_ in map(str.split, KNOWN.read_text().splitlines())}
        bundled = {name for path in bundle.FOLDER.glob("????.xz") for name in bundle.read_lines(path)}
        self.assertEqual(bundled - known, set())
