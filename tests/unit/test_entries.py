"""Each problem's entry is where a search for its number looks, and is found for that problem alone."""

import ast
import subprocess
import sys
import tomllib
import unittest
from dataclasses import replace
from pathlib import Path

from lcgen.cases import by_id, suites
from lcgen.cases.by_id import all_entries, entries_in, entry_for, entry_named, file_of, files
from lcgen.cases.entry import Entry, TableEntry
from lcgen.problems.identity import KNOWN
from tests.support.problems import make_problem


def number_of(entry):
    return int(entry.name.partition("-")[0])


class FilingTest(unittest.TestCase):
    def test_entries_are_in_order_and_in_the_file_of_their_id(self):
        for file in files():
            with self.subTest(file):
                numbers = list(map(number_of, entries_in(file).values()))
                self.assertEqual(numbers, sorted(set(numbers)))
                self.assertEqual(set(map(file_of, numbers)), {file})
                # From the source, where a class that hides another of its name still shows.
                tree = ast.parse(Path(by_id.__file__).with_name(f"{file}.py").read_text("utf-8"))
                classes = [node.name for node in tree.body if isinstance(node, ast.ClassDef) and node.name[0] != "_"]
                self.assertEqual(classes, [f"P{number:04d}" for number in numbers])

    def test_each_names_a_known_problem(self):
        known = {int(number): slug for number, slug, *_ in map(str.split, KNOWN.read_text("utf-8").splitlines())}
        for entry in all_entries():
            # Later problems come through `lcgen dataset add`.
            if (number := number_of(entry)) <= max(known):
                self.assertEqual(entry.name, f"{number:04d}-{known.get(number)}")

    def test_each_changes_a_default_and_has_no_misspelt_field(self):
        for entry in all_entries():
            with self.subTest(entry.name):
                (base,) = type(entry).__bases__
                self.assertIn(base, (Entry, TableEntry))
                members = {name for name in vars(type(entry)) if not name.startswith("_")} - {"name"}
                self.assertTrue(members)
                self.assertLessEqual(members, set(dir(base)))

    def test_a_problem_with_an_adapter_is_not_left_to_the_reader(self):
        self.assertEqual([entry.name for entry in all_entries() if entry.adapter and not entry.generator], [])

    def test_entries_and_script_files_name_each_other(self):
        paths = Path(suites.__file__).with_name("script_cases").glob("*.toml")
        filed = {(name, path.name) for path in paths for name in tomllib.loads(path.read_text("utf-8"))}
        self.assertEqual({(entry.name, entry.script_file) for entry in all_entries() if entry.script_file}, filed)


class LookupTest(unittest.TestCase):
    def test_a_problem_needs_both_the_number_and_the_slug(self):
        self.assertEqual(entry_for(make_problem(1, problem_slug="two-sum")).name, "0001-two-sum")
        for number, slug in ((1, "another-sum"), (2, "two-sum"), (90001, "two-sum")):
            self.assertIs(type(entry_for(make_problem(9, frontend_id=number, problem_slug=slug))), Entry)

    def test_a_renamed_problem_keeps_its_entry(self):
        renamed = replace(make_problem(1, problem_slug="pair-sum"), former_slug="two-sum")
        self.assertEqual(entry_for(renamed).name, "0001-two-sum")

    def test_the_place_is_the_line_of_its_class(self):
        path, line = entry_named("0210-course-schedule-ii").place
        self.assertEqual(path.read_text("utf-8").splitlines()[line - 1], "class P0210(Entry):")

    def test_a_lookup_imports_one_file_and_nothing_that_reads_constraints(self):
        code = (
            "import sys; from lcgen.cases.by_id import entry_named; entry_named('0200-number-of-islands');"
            "print(*sorted(name for name in sys.modules if 'cases.by_id.' in name or 'cases.reader.' in name))"
        )
        printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        self.assertEqual(printed.split(), ["lcgen.cases.by_id.p0101_0200", "lcgen.cases.reader.hints"])
