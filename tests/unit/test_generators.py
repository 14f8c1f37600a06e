"""Holds every generator to its real problem, with a class for each file of entries, such as `File_p0001_0100`.

LCGEN_TEST_LARGE=1 checks all small draws and the large ones too. LCGEN_TEST_DATASET names a restored dataset to use.
"""

import json
import os
import tempfile
import unittest
from functools import cache
from pathlib import Path

from lcgen.cases.by_id import all_entries, entries_in, entry_named, files
from lcgen.cases.candidates import candidates_for, follow
from lcgen.cases.kit.draw import MOST_VALUES
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.problems.dataset import Dataset, load_dataset
from lcgen.problems.restore import restore_from_path
from lcgen.problems.starters import signature_of
from tests.support.needs import real_data
from tests.support.validity import fault_finder

IS_THOROUGH = bool(os.environ.get("LCGEN_TEST_LARGE"))
FEW = 24
# Some problems have hardly more valid inputs than this.
FEWEST = 8


def generators_of(entries):
    return [entry.generator for entry in entries if entry.generator]


@cache
def real_problems():
    if restored := os.environ.get("LCGEN_TEST_DATASET"):
        return {problem.name: problem for problem in load_dataset(Path(restored)).problems}
    wanted = {generator.problem for generator in generators_of(all_entries())}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "merged_problems.json.gz"
        path.symlink_to((real_data() / path.name).resolve())
        some = tuple(problem for problem in load_dataset(path).problems if problem.name in wanted)
        restore_from_path(real_data() / "statements.tar.xz", Dataset(some), path)
        return {problem.name: problem for problem in load_dataset(path).problems}


class FileChecks:
    file: str

    def test_inputs_are_valid_varied_and_the_same_each_time(self):
        problems = real_problems()
        for generator in generators_of(entries_in(self.file).values()):
            with self.subTest(generator.problem):
                self.assertTrue(generator.problem in problems, "the dataset has no problem of this name")
                faults = fault_finder(problems[generator.problem])
                small = generator.small() if IS_THOROUGH else generator.small(FEW)
                self.assertGreaterEqual(len(small), FEWEST)
                self.assertEqual(generator.small(4), small[:4])
                for arguments in small:
                    self.assertEqual(faults(arguments), [], json.dumps(arguments)[:300])
                for recipe in generator.recipes if IS_THOROUGH else ():
                    arguments = generator.follow(recipe)
                    self.assertEqual(faults(arguments), [], recipe)
                    self.assertLessEqual(json.dumps(arguments).count(","), 3 * MOST_VALUES + 100, recipe)


for _file in files():
    globals()[f"File_{_file}"] = type(f"File_{_file}", (FileChecks, unittest.TestCase), {"file": _file})


class CandidatesTest(unittest.TestCase):
    def test_candidates_come_from_a_generator_if_there_is_one(self):
        generator = entry_named("0146-lru-cache").generator
        problem = real_problems()[generator.problem]
        candidates = candidates_for(problem)
        self.assertEqual(candidates.small, generator.small())
        stored = json.loads(json.dumps(candidates.large[3]))
        self.assertEqual(follow(stored, signature_of(problem)), generator.follow(generator.recipes[3]))

    def test_a_recipe_is_found_by_its_problem_alone(self):
        generator = entry_named("0033-search-in-rotated-sorted-array").generator
        recipe = generator.recipes[3]
        self.assertEqual(recipe.keys(), {"problem", "draw"})
        self.assertEqual(follow({"topic": "a_file_that_is_gone", **recipe}, None), generator.follow(recipe))

    def test_a_recipe_for_a_problem_with_no_generator_is_refused(self):
        for name in ("0033-another-problem", "0002-add-two-numbers", "99999-far-ahead", "os.path", "", 33):
            with self.subTest(name), self.assertRaisesRegex(NotUnderstood, "no generator"):
                follow({"problem": name, "draw": ["largest", "any", "random"]}, None)
