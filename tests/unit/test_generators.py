"""Holds every entry's code to its real problem, with a class for each file of entries, such as `File_p0001_0100`.

LCGEN_TEST_LARGE=1 checks all small draws and the large ones too. LCGEN_TEST_DATASET names a restored dataset to use.
"""

import json
import os
import tempfile
import unittest
from dataclasses import replace
from functools import cache
from pathlib import Path

from lcgen.cases.bundle import bundled
from lcgen.cases.by_id import all_entries, entries_in, entry_named, files
from lcgen.cases.candidates import candidates_for, follow
from lcgen.cases.identity import case_id
from lcgen.cases.kit.draw import MOST_VALUES
from lcgen.cases.kit.promised import BrokenPromise
from lcgen.cases.own import typed_arguments
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.suites import suite_for
from lcgen.cases.validity import validator_for
from lcgen.oracles.authors import brute_force_answers
from lcgen.problems.dataset import Dataset, load_dataset
from lcgen.problems.restore import restore_from_path
from lcgen.problems.signature import Table
from lcgen.problems.starters import signature_of
from tests.support.needs import real_data

IS_THOROUGH = bool(os.environ.get("LCGEN_TEST_LARGE"))
FEW = 24
# Some problems have hardly more valid inputs than this.
FEWEST = 8


def generators_of(entries):
    return [entry.generator for entry in entries if entry.generator]


@cache
def real_problems(*also):
    """The problems by name. Only those that `also` names, or whose entry has code, are sure to be restored."""
    if restored := os.environ.get("LCGEN_TEST_DATASET"):
        return {problem.name: problem for problem in load_dataset(Path(restored)).problems}
    wanted = {each.name for each in all_entries() if each.generator or each.has_validator or each.has_brute_force}
    wanted.update(also)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "merged_problems.json.gz"
        path.symlink_to((real_data() / path.name).resolve())
        some = tuple(problem for problem in load_dataset(path).problems if problem.name in wanted)
        restore_from_path(real_data() / "statements.tar.xz", Dataset(some), path)
        return {problem.name: problem for problem in load_dataset(path).problems}


def as_case(suite, given):
    """Return what a generator draws with the signature's types, and rows as tables. Raises if a type is wrong."""
    if suite.signature:
        return typed_arguments(suite, json.loads(json.dumps(given)))
    pairs = zip(suite.cases[0].arguments, given, strict=True)
    return tuple(
        replace(like, rows=tuple(map(tuple, each))) if isinstance(like, Table) else each for like, each in pairs
    )


class FileChecks:
    file: str

    def test_inputs_are_valid_varied_and_the_same_each_time(self):
        problems = real_problems()
        for generator in generators_of(entries_in(self.file).values()):
            with self.subTest(generator.problem):
                self.assertTrue(generator.problem in problems, "the dataset has no problem of this name")
                suite, validator = (each(problems[generator.problem]) for each in (suite_for, validator_for))
                small = generator.small() if IS_THOROUGH else generator.small(FEW)
                self.assertGreaterEqual(len(small), FEWEST)
                self.assertEqual(generator.small(4), small[:4])
                for arguments in small:
                    self.assertIsNone(validator.broken(as_case(suite, arguments)), json.dumps(arguments)[:300])
                for recipe in generator.recipes if IS_THOROUGH else ():
                    arguments = generator.follow(recipe)
                    self.assertIsNone(validator.broken(as_case(suite, arguments)), recipe)
                    self.assertLessEqual(json.dumps(arguments).count(","), 3 * MOST_VALUES + 100, recipe)

    def test_each_generator_has_a_validator_that_takes_the_examples_and_refuses_its_sample(self):
        for entry in entries_in(self.file).values():
            if entry.generator or entry.has_validator:
                with self.subTest(entry.name):
                    suite = suite_for(real_problems()[entry.name])
                    for case in suite.cases:
                        entry.validate(*case.arguments)
                    self.assertRaises(
                        BrokenPromise,
                        entry.validate,
                        *(entry.invalid if suite.signature else as_case(suite, entry.invalid)),
                    )

    def test_each_brute_force_answers_the_examples_that_it_can(self):
        for entry in entries_in(self.file).values():
            if entry.has_brute_force:
                with self.subTest(entry.name):
                    suite = suite_for(real_problems()[entry.name])
                    given = [case.arguments for case in suite.cases]
                    answers = brute_force_answers(entry, suite, given).answers
                    self.assertTrue(answers)
                    for place, answer in answers.items():
                        self.assertTrue(suite.rule.accepts(suite.cases[place], answer), answer)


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

    def test_each_hardest_input_is_valid_and_bundled(self):
        entries = [each for each in all_entries() if each.hardest_recipes]
        problems = real_problems(*(each.name for each in entries))
        self.assertTrue(entries)
        for entry in entries:
            with self.subTest(entry.name):
                problem, (recipe,) = problems[entry.name], entry.hardest_recipes
                self.assertIsNone(validator_for(problem).broken(arguments := follow(recipe, None)))
                stored = bundled(problem, suite_for(problem)).large
                self.assertIn(case_id(arguments), [each.input_hash for each in stored])

    def test_a_recipe_for_a_problem_with_no_generator_is_refused(self):
        for name in ("0033-another-problem", "0002-add-two-numbers", "99999-far-ahead", "os.path", "", 33):
            with self.subTest(name), self.assertRaisesRegex(NotUnderstood, "no generator"):
                follow({"problem": name, "draw": ["largest", "any", "random"]}, None)
