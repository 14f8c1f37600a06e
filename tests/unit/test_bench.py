"""`lcgen bench` against a scripted server, with its runs made in this process and judged by their markers."""

import contextlib
import json
import shlex
import sys
from pathlib import Path
from unittest import mock

from cyclopts import CycloptsError

from flows.command import app
from lcgen.errors import ExitStatus, LcgenError
from lcgen.generation.opening import open_run
from lcgen.generation.options import Options
from lcgen.generation.stop import Cause
from lcgen.library.case_files import change_own, read_own
from lcgen.library.store import Library
from tests.support.bench import run_bench
from tests.support.problems import raw_problem
from tests.support.report import snapshot
from tests.support.runs import RunCase, drive, marked, right
from tests.support.scripted_server import Hang, Refuse, Say


def parsed(arguments):
    return Options.merged(*app.parse_args(arguments, exit_on_error=False, print_error=False)[1].arguments.values())


class BenchCase(RunCase):
    def setUp(self):
        super().setUp()
        self.server.models, self.out = ("big", "small"), self.root.parent / "bench"
        self.given(*(raw_problem(number, difficulty=("Easy", "Hard")[number % 2]) for number in range(5, 13)))
        self.enterContext(mock.patch("lcgen.bench.trials.Judge", lambda _: contextlib.nullcontext(self.judge)))
        self.enterContext(mock.patch("lcgen.bench.running.generate", self.generate_here))

    def generate_here(self, arguments):
        with contextlib.suppress(LcgenError), contextlib.redirect_stdout(sys.stderr):
            with open_run(parsed(arguments)) as self.current:
                drive(self.current)
            return self.current.status
        return ExitStatus.CANNOT_RUN

    def bench(self, *arguments, sample=4):
        return run_bench(self.root, self.out, "--host", self.server.url, "--sample", sample, *arguments)

    def found(self, *arguments, sample=4):
        return json.loads(self.bench("--json", *arguments, sample=sample))

    def ways(self, found):
        return [tuple(each["way"].values()) for each in found["results"]]


class FiguresTest(BenchCase):
    def test_every_way_gets_the_same_sample_and_the_library_is_left_alone(self):
        self.store_marked(5, cpp="mine")
        before = snapshot(self.root)
        found = self.found("--model", "big", "--model", "small")
        expected = [(model, None, None, lead) for model in ("big", "small") for lead in (None, "python3")]
        self.assertEqual((self.ways(found), found["units"], found["units_left"]), (expected, 12, 23))
        for each in found["results"]:
            library = Library(Path(each["library"]))
            done = {one.frontend_id: len(library.done(one)) for one in self.dataset.problems if library.done(one)}
            self.assertEqual(done, dict.fromkeys(found["frontend_ids"], 3))
            record = library.units(self.dataset.problem(found["frontend_ids"][0]))["cpp"].record
            self.assertEqual(
                (record.generation.model, record.generation.led), (each["way"]["model"], bool(each["way"]["lead"]))
            )
        self.assertEqual(snapshot(self.root), before)

    def test_rates_tokens_and_hours_come_from_the_attempts(self):
        def script(call):
            is_right = call.language == "python3" or (call.language == "javascript" and len(call.messages) > 3)
            code = marked(*call.unit, "fine" if is_right else "BROKEN")
            return Say(code, thinking="x" * (400 - len(code)))

        self.server.script = script
        result = self.found("--model", "big", "--parallel", 1)["results"][0]
        rates = {
            name: (each["at_once"]["value"], each["after_repair"]["value"])
            for name, each in result["by_language"].items()
        }
        self.assertEqual(rates, {"cpp": (0, 0), "javascript": (0, 1), "python3": (1, 1)})
        self.assertEqual([each["units"] for each in result["by_difficulty"].values()], [6, 6])
        overall = result["overall"]["after_repair"]
        self.assertTrue(overall["low"] < overall["value"] == 2 / 3 < overall["high"])
        self.assertEqual((result["output_tokens"]["value"], result["optimal"]), ((1 + 2 + 4) * 100 / 2, None))
        self.assertAlmostEqual(result["hours_left"]["value"], 24 * result["seconds_a_unit"] / 3600)

    def test_slow_code_passes_but_is_not_optimal(self):
        self.reply_with(lambda call: "SLOW 9")
        result = self.found("--model", "big", "--languages", "cpp", sample=1)["results"][0]
        self.assertEqual((result["overall"]["after_repair"]["value"], result["optimal"]["value"]), (1, 0))
        self.assertIsNone(result["hours_left"])

    def test_the_command_is_that_of_the_quickest_way_among_those_that_pass_as_much(self):
        def script(call):
            is_wrong = call.body["model"] == "small" and call.frontend_id % 2
            is_slow = call.body["model"] == "big" and call.think != "low"
            return Say(marked(*call.unit, "BROKEN" if is_wrong else "fine"), delay=1.5 * is_slow)

        self.server.script = script
        printed = self.bench("--model", "big", "small", "--think", "low", "--languages", "cpp", sample=2)
        _, _, *arguments = shlex.split(printed.splitlines()[-1])
        wanted = Options(root=self.root, host=[self.server.url], model="big", think="low", languages=["cpp"])
        self.assertEqual(parsed(arguments), wanted)
        self.assertRegex(printed, r"Way 2: big --think low, in .*big-think-low-\w+\n")

    def test_no_way_is_advised_if_none_passes(self):
        self.reply_with(lambda _: "BROKEN")
        found = self.found("--model", "big", "--languages", "cpp", sample=2)
        self.assertEqual((found["best"], found["command"], found["results"][0]["output_tokens"]), (None, None, None))

    def test_levels_and_temperatures_are_tried_in_pairs_but_no_level_on_a_model_without_any(self):
        arguments = ("--languages", "cpp", "--think", "high", "--temperature", 0, 1)
        found = self.found("--model", "big", *arguments, sample=1)
        self.assertEqual([way[1:3] for way in self.ways(found)], [(None, None), ("high", 0), ("high", 1)])
        self.assertEqual([call.body["options"]["temperature"] for call in self.server.calls], [0.1, 0, 1])
        self.server.thinks = False
        found = self.found("--model", "small", *arguments, sample=1)
        self.assertEqual([way[1:3] for way in self.ways(found)], [(None, None), (None, 0), (None, 1)])

    def test_the_users_own_cases_hold_in_each_way(self):
        problem = self.dataset.problem(5)
        change_own(self.library, problem, lambda own: own.model_copy(update={"dropped": ("0" * 12,)}))
        result = self.found("--model", "big", "--frontend-ids", 5, "--languages", "cpp")["results"][0]
        self.assertEqual(read_own(Library(Path(result["library"])), problem), read_own(self.library, problem))


class ResumingTest(BenchCase):
    def test_a_finished_bench_needs_no_server_and_gives_no_unit_a_second_go(self):
        self.reply_with(lambda call: "WRONG" if call.frontend_id % 2 else "fine")
        self.given(*map(self.with_five_languages, (5, 6)))
        first = self.found("--model", "big")
        self.assertEqual([each["overall"]["after_repair"]["value"] for each in first["results"]], [0.5, 0.5])
        self.server.stop()
        self.assertEqual(self.found("--model", "big"), first)

    def test_a_larger_sample_asks_only_for_what_is_new_and_other_conditions_for_all(self):
        for sample, more, calls in ((2, (), 2), (5, (), 5), (5, ("--examples-only",), 10)):
            self.bench("--model", "big", "--languages", "cpp", *more, sample=sample)
            self.assertEqual(len(self.server.calls), calls)

    def test_one_that_was_stopped_goes_on(self):
        def script(call):
            if len(self.server.calls) != 15:
                return right(call)
            self.current.stop.request(Cause(ExitStatus.INTERRUPTED, "Stopped."))
            return Hang()

        self.server.script = script
        with self.assertRaises(SystemExit) as stopped:
            self.bench("--model", "big", "--parallel", 1)
        self.assertEqual(stopped.exception.code, ExitStatus.INTERRUPTED)
        self.assertEqual((len(self.found("--model", "big")["results"]), len(self.server.calls)), (2, 25))

    def test_a_model_that_cannot_run_does_not_cost_the_others_their_turn(self):
        self.server.script = lambda call: Refuse(500, "unable to load") if call.body["model"] == "big" else right(call)
        with self.assertRaisesRegex(LcgenError, "Not finished: big; big --lead python3. "):
            self.bench("--model", "big", "small", sample=1)
        self.assertRegex((self.out / "index.html").read_text(), r"(?s)--model small.*Not finished")
        self.assertEqual(sum(call.body["model"] == "big" for call in self.server.calls), 1)


class BadInputTest(BenchCase):
    def test_it_is_refused_before_any_call(self):
        for arguments, message in {
            ("--model", "big", "smal"): "has no model smal",
            ("--lead", "java"): "--lead is java, which the sample lacks. Give one of: cpp javascript python3",
            ("--difficulty", "Medium"): "No unit matches",
            ("--temperature", 3): "less than or equal to 2",
        }.items():
            with self.subTest(message), self.assertRaisesRegex((LcgenError, CycloptsError), message):
                self.bench(*arguments)
        (self.out / "index.html").write_text("mine")
        with self.assertRaisesRegex(LcgenError, "index.html is in the way"):
            self.bench("--model", "big")
        self.assertEqual(self.server.calls, [])

    def test_a_language_that_cannot_be_judged_is_left_out_and_none_is_an_error(self):
        self.judge.unjudgeable = {"python3"}
        found = self.found("--model", "big", sample=1)
        self.assertEqual(
            (list(found["results"][0]["by_language"]), self.ways(found)[1][3]), (["cpp", "javascript"], "cpp")
        )
        with self.assertRaisesRegex(LcgenError, "nothing to measure. Install it"):
            self.bench("--languages", "python3")
