"""Slow solutions with the real judge. The slow one here is far over the line, so that no clock decides."""

import json
from dataclasses import replace
from unittest import mock

from lcgen.judge.judge import Judge
from lcgen.judge.program import Program
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.outcome import Outcome
from tests.support.highest import RIGHT, HighestCase, code

QUADRATIC = "max([min(x, max(a)) for x in a + a])"
WAITS_FOR_A_THREAD = """var solve = function(a) {
    const done = new Int32Array(new SharedArrayBuffer(4));
    const work = `for (let i = 0; i < 3e8; i++);
        const done = require("worker_threads").workerData;
        Atomics.store(done, 0, 1);
        Atomics.notify(done, 0);`;
    new (require("worker_threads").Worker)(work, { eval: true, workerData: done });
    Atomics.wait(done, 0, 0);
    return Math.max(...a);
};"""


class SpeedTest(HighestCase):
    def build(self):
        self.lcgen("cases", "build", "--references", self.references())

    def test_a_quadratic_solution_is_right_but_slow_wherever_it_is_shown(self):
        self.build()
        self.store(11, "python3", code(QUADRATIC))
        self.store(11, "ruby", code(RIGHT["ruby"], "ruby"))
        lines = {each["language"]: each for each in self.json_of("verify")}
        slow, quick = lines["python3"], lines["ruby"]
        self.assertEqual((slow["verdict"], slow["reason"], quick["verdict"]), ("disputed", "slow", "passed"))
        self.assertEqual((slow["cases_passed"], slow["cases_total"]), (quick["cases_total"],) * 2)
        self.assertAlmostEqual(slow["cpu_seconds"] / slow["baseline_seconds"] / slow["ratio"], 1, delta=0.03)
        self.assertRegex(slow["detail"], r"a has [\d,]+ items")

        status = json.loads(self.lcgen("status", "--json")[1])
        self.assertEqual((status["slow"], status["timed"]), (1, 2))
        self.assertEqual(status["by_language"]["python3"]["median"]["ratio"], slow["ratio"])
        self.assertRegex(self.lcgen("status")[1], r"Speed +timed +slow[\s\S]*\nall +2 +1 ")

        judgement = self.library.units(self.problem)["python3"].record.outcome
        self.assertTrue(Outcome("", judgement).text.startswith("Right, but slow"))
        catalogue = Catalogue(self.dataset, self.library)
        self.assertEqual(catalogue.passed(self.problem), ("ruby", "python3"))

    def test_one_slow_run_marks_nothing(self):
        self.build()
        real_run, delays = Program.run, [60]

        def run(program, cases, cpu_seconds=None):
            execution = real_run(program, cases, cpu_seconds)
            delay = delays.pop() if cpu_seconds and delays else 0
            return replace(execution, case_seconds=tuple(each + delay for each in execution.case_seconds))

        with Judge() as judge, mock.patch.object(Program, "run", run):
            judgement = judge.test(self.stored_set(), "python3", code("max(a)")).judgement
        self.assertEqual((judgement.verdict, delays), ("passed", []))
        self.assertLess(judgement.usage.cpu_seconds, 60)

    def test_what_a_reference_works_out_before_its_first_call_counts_as_its_time(self):
        table = "import functools\ntable = functools.cache(lambda: sum(range(15_000_000)))\n"
        self.lcgen("cases", "build", "--references", self.references(a_py=f"{table}table()\n{code('max(a)')}"))
        self.store(11, "python3", table + code("table() and max(a)"))
        self.assertEqual([each["verdict"] for each in self.json_of("verify")], ["passed"])

    def test_what_node_does_on_other_threads_is_not_the_solutions_time(self):
        suite = self.stored_set().suite
        with Judge() as judge, judge.build(suite, "javascript", WAITS_FOR_A_THREAD) as program:
            run = program.run(suite.cases, cpu_seconds=30)
        self.assertEqual((len(run.case_seconds), run.stop), (2, None))
        self.assertLess(sum(run.case_seconds), run.cpu_seconds / 3)

    def test_a_vote_holds_solutions_to_the_fastest_voter(self):
        self.vote(python3=QUADRATIC)
        units = self.library.units(self.problem)
        self.assertEqual([key for key, unit in units.items() if unit.record.outcome.is_slow], ["python3"])
