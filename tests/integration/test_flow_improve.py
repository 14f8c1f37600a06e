"""`--improve` as the nightly deployment runs it, with real Prefect and the real judge, against a scripted model."""

from pathlib import Path

import yaml

from lcgen.verdicts import Reason, Verdict
from tests.support.flow_process import FlowCase, as_a_worker_would
from tests.support.judging import need_judge
from tests.support.problems import solution
from tests.support.runs import appended

KEYS = ("python3", "javascript")


class NightlyTest(FlowCase):
    def night(self):
        nightly, _ = yaml.safe_load((Path(__file__).parents[2] / "prefect.yaml").read_text())["deployments"]
        options = nightly["parameters"]["options"] | {"languages": KEYS, "stop_at": None}
        self.server.calls.clear()
        self.assert_ends(
            self.spawn(({"LCGEN_ROOT": str(self.root), "LCGEN_HOST": self.server.url}, options), as_a_worker_would), 0
        )
        return self.asked()

    def test_it_takes_an_unjudged_library_to_passing_or_resting_and_then_asks_nothing(self):
        need_judge(*KEYS)
        self.given(5, 6, 7)
        wrong = {number: solution(number, "javascript").replace("n + ", "n - ") for number in (5, 7)}
        self.store(5, "python3", "import numpy\n" + solution(5, "python3"))
        self.store(7, "python3", solution(7, "python3"))
        for number, code in wrong.items():
            self.store(number, "javascript", code)
        self.script({(7, "javascript"): [wrong[7]]})

        self.assertCountEqual(
            self.night(), [(5, "javascript"), (6, "python3"), (6, "javascript"), *[(7, "javascript")] * 4]
        )
        self.assertRegex(appended(*self.calls_for(5, "javascript")), r"(?s)n - 5.*Expected: 6.*def plus5")
        self.assertEqual(self.solutions(5), {key: solution(5, key) for key in KEYS})
        self.assertEqual([self.record(5, key).outcome.verdict for key in KEYS], [Verdict.PASSED] * 2)
        (replaced,) = self.record(5, "javascript").replaced
        self.assertEqual((replaced.code, replaced.outcome.reason), (wrong[5], Reason.WRONG_ANSWER))

        self.assertEqual([self.night(), self.night()], [[(7, "javascript")] * 4, []])
        self.assertEqual(self.solutions(7)["javascript"], wrong[7])
