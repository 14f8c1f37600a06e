"""The real command, with real Prefect and the real judge, against a scripted model server."""

import functools
import shutil
import signal
import subprocess
import sys
import textwrap
import threading
from pathlib import Path
from unittest import mock

import psutil
import yaml

from lcgen.verdicts import Verdict
from tests.support.flow_process import FlowCase, as_a_worker_would, environment, run_command
from tests.support.inbox import SECRET, Inbox
from tests.support.judging import need_judge
from tests.support.problems import LANGUAGES, raw_problem, solution
from tests.support.runs import PATIENCE, LibraryCase, marked, right
from tests.support.scripted_server import Hang, Loop, Refuse, ScriptedServer
from tests.support.survivors import still_running

TWO = ("--languages", "python3", "javascript")


def logging_all_progress(arguments):
    with mock.patch("flows.artifacts._LOG_LINE_SECONDS", 0):
        run_command(arguments)


class PipelineTest(FlowCase):
    def read(self, what, flow_run):
        """Return what Prefect holds of a flow run and its subflows."""
        ids = {"any_": [run["id"] for run in (flow_run, *self.subflows(flow_run))]}
        query = {"logs": {"flow_run_id": ids}} if what == "logs" else {"flow_runs": {"id": ids}}
        return self.api.post(f"/{what}/filter", json=query).raise_for_status().json()

    def subflows(self, flow_run):
        query = {"flow_runs": {"parent_flow_run_id": {"any_": [flow_run["id"]]}}, "sort": "START_TIME_ASC"}
        return self.api.post("/flow_runs/filter", json=query).raise_for_status().json()

    def latest_run(self):
        query = {"flow_runs": {"parent_task_run_id": {"is_null_": True}}, "sort": "START_TIME_DESC", "limit": 1}
        return self.api.post("/flow_runs/filter", json=query).raise_for_status().json()[0]

    def test_problems_1_2_and_4_are_judged_repaired_filed_and_shown_in_prefect(self):
        need_judge("python3", "javascript")
        self.given(1, 2, 4, 5)
        wrong = solution(1, "python3").replace("[seen[target - number], index]", "[index, index]")
        self.script({(1, "python3"): [wrong, Loop(), solution(1, "python3")], (2, "javascript"): [Refuse(500)]})
        inbox = self.enterContext(Inbox())
        arguments = ["--root", str(self.root), "--host", self.server.url, "--frontend-ids", "1", "2", "4", *TWO]
        process = self.spawn([*arguments, "--notify", inbox.url], logging_all_progress)
        self.assert_ends(process, 1)

        self.assertEqual([list(self.solutions(number)) for number in (1, 2, 4)], [[*TWO[1:]], ["python3"], [*TWO[1:]]])
        self.assertEqual(self.outcomes(1, "python3"), ["wrong_answer", "loop", "kept"])
        self.assertIn("Expected: [0,1]\nActual: [1,1]", self.calls_for(1, "python3")[1].messages[-1]["content"])
        self.assertIs(self.record(4, "javascript").judgement.verdict, Verdict.PASSED)
        self.assertEqual([(line["retry_count"], line["attempts"]) for line in self.failures()], [(3, 4)])
        self.assertEqual(len(self.calls_for(2, "javascript")), 4)

        run = self.latest_run()
        self.assertEqual(run["state_name"], "CompletedWithFailures")
        self.assertEqual([each["name"] for each in self.subflows(run)], ["Easy", "Medium", "Hard"])
        tasks = {each["name"]: (each["state_name"], each["run_count"]) for each in self.read("task_runs", run)}
        self.assertEqual(tasks["0001-two-sum"], ("Completed", 1))
        self.assertEqual(tasks["0001-two-sum/python3"], ("Completed", 3))
        self.assertEqual(tasks["0002-add-two-numbers/javascript"], ("Failed", 4))
        self.assertIn("Finished 0001-two-sum", [line["message"] for line in self.read("logs", run)])
        artifacts = {each["key"]: each["data"] for each in self.read("artifacts", run)}
        self.assertEqual([artifacts[f"lcgen-progress-{name}"] for name in ("easy", "medium", "hard")], [100] * 3)
        self.assertIn("Solutions kept: 5 (5 passed)", artifacts["lcgen-summary"])
        own_log = [line["message"] for line in self.read("logs", run) if line["flow_run_id"] == run["id"]]
        self.assertIn("The run so far: 3 of 3 problems, 5 solutions kept, 1 unit given up", own_log)
        (whole,) = (each for each in self.read("artifacts", run) if each["key"] == "lcgen-progress")
        self.assertEqual((whole["flow_run_id"], whole["data"]), (run["id"], 100))
        self.assertEqual(whole["description"], "3 of 3 problems\n\n5 solutions kept\n\n1 unit given up")
        self.assertEqual([each["message"] for each in inbox.messages], [textwrap.dedent(artifacts["lcgen-summary"])])
        self.assertNotIn(SECRET, str([process.output, run, *(self.read(what, run) for what in ("logs", "task_runs"))]))

    def test_the_cache_carries_finished_code_across_a_kill_and_no_further(self):
        self.given(5)
        self.script({(5, "python3"): ["Sorry.", solution(5, "python3")], (5, "cpp"): [Hang()]})
        process, cache = self.begin("--no-judge", "--parallel", "2"), self.root / ".lcgen/cache"
        self.server.wait_for(lambda: sum('"result"' in path.read_text() for path in cache.glob("5-*")) == 2)
        process.kill()
        shutil.rmtree(cache / "replies")
        (damaged,) = cache.glob("5-javascript-*")
        damaged.write_text(damaged.read_text()[:50])
        left_by_a_crash = {path: path.read_bytes() for path in cache.glob("5-python3-*")}

        self.server.calls.clear()
        self.server.script = lambda call: marked(*call.unit, "new")
        self.generate("--no-judge")
        self.assertEqual(self.asked(), [(5, "javascript"), (5, "cpp")])
        self.assertEqual(self.outcomes(5, "python3"), ["non_code", "kept"])
        self.assertEqual(list(cache.rglob("5-*")), [])

        for path, content in left_by_a_crash.items():
            path.write_bytes(content)
        self.generate("--no-judge")
        self.path(5).unlink()
        self.generate("--no-judge")
        self.assertEqual(set(self.markers(5).values()), {"new"})

    def test_two_runs_on_one_library_ask_for_no_unit_twice(self):
        numbers = range(5, 13)
        self.given(*numbers)
        both_asking = threading.Barrier(2)
        self.server.script = lambda call: (len(self.server.calls) <= 2 and both_asking.wait(PATIENCE), right(call))[1]
        for process in [self.begin("--no-judge"), self.begin("--no-judge")]:
            self.assert_ends(process, 0)
        self.assertEqual(sorted(self.asked()), sorted((number, key) for number in numbers for key in LANGUAGES))
        self.assertEqual({len(self.solutions(number)) for number in numbers}, {3})
        self.assertEqual(len(list((self.root / "logs").iterdir())), 2)

    def test_signals_cancel_the_call_and_keep_finished_work(self):
        for number, sent, status in ((5, signal.SIGINT, 130), (6, signal.SIGTERM, 143)):
            with self.subTest(sent):
                self.given(number, 2)
                self.script({(number, "cpp"): [Hang(), solution(number, "cpp")]})
                inbox = self.enterContext(Inbox())
                process = self.begin("--no-judge", "--notify", inbox.url)
                self.server.wait_for(lambda: self.calls_for(number, "cpp"))  # noqa: B023
                process.send(sent)
                self.assert_ends(process, status)
                self.assertEqual([each["title"].endswith("the run was stopped") for each in inbox.messages], [True])
                self.assertEqual((list(self.solutions(number)), self.failures()), (["python3", "javascript"], []))
        self.generate("--no-judge", "--frontend-ids", "6")  # Being cancelled left nothing in the cache.
        self.assertEqual(len(self.solutions(6)), 3)

    def test_an_outage_that_lasts_and_a_folder_that_cannot_be_written_exit_2(self):
        self.given(5)
        self.script({(5, "cpp"): [Refuse(503)]})
        process = self.generate("--no-judge", "--outage-wait", "0", status=2)
        self.assertIn("Error: No host has served", process.output)
        self.assertEqual((len(self.solutions(5)), self.latest_run()["state_name"]), (2, "Failed"))

        self.given(4)
        (self.root / ".lcgen/cache/replies").rmdir()
        (self.root / ".lcgen/cache/replies").touch()  # Permissions would not stop root.
        self.assertIn("Error: Cannot write", self.generate("--no-judge", status=2).output)

    def test_a_deployment_takes_its_parameters_and_the_workers_variables_and_heeds_sigterm(self):
        self.given(5, raw_problem(6, difficulty="Hard"))
        self.script({(6, "cpp"): [Hang()]})
        variables = {"LCGEN_ROOT": str(self.root), "LCGEN_HOST": self.server.url, "LCGEN_DIFFICULTY": "Easy"}
        variables["LCGEN_NOTIFY"] = (inbox := self.enterContext(Inbox())).url
        process = self.spawn((variables, {"no_judge": True, "difficulty": ["Hard"]}), as_a_worker_would)
        self.server.wait_for(lambda: self.calls_for(6, "cpp"))
        process.send(signal.SIGTERM)
        self.assert_ends(process, 0)
        self.assertEqual((len(self.solutions(5)), len(self.solutions(6))), (0, 2))
        self.assertIn("Stopped by SIGTERM", self.log("stdout.log"))
        self.assertEqual(self.latest_run()["state_name"], "Cancelled")
        self.assertIn("Stopped by SIGTERM", inbox.messages[0]["message"])
        self.assertNotIn(SECRET, str(self.latest_run()))

    def test_the_deployment_of_verify_judges_its_shard(self):
        need_judge("python3")
        self.given(5, 6, 7)
        for number, solved in ((5, 5), (6, 6), (7, 8)):
            self.store(number, "python3", solution(solved, "python3"))
        _, deployment = yaml.safe_load((Path(__file__).parents[2] / "prefect.yaml").read_text())["deployments"]
        on_worker = functools.partial(as_a_worker_would, entrypoint=deployment["entrypoint"])
        self.assert_ends(self.spawn(({"LCGEN_ROOT": str(self.root)}, {"shard": "1/2"}), on_worker), 0)
        verdicts = [self.record(number, "python3").outcome.verdict for number in (5, 6, 7)]
        self.assertEqual(verdicts, [Verdict.PASSED, Verdict.UNCHECKED, Verdict.FAILED])
        run = self.latest_run()
        self.assertEqual(run["state_name"], "CompletedWithFailures")
        artifacts = {each["key"]: each["data"] for each in self.read("artifacts", run)}
        self.assertEqual(artifacts["lcgen-verify-progress"], 100)
        self.assertIn("2 solutions: 1 passed, 1 failed.", artifacts["lcgen-verify-summary"])


class WithoutAPrefectServerTest(LibraryCase):
    def begin(self, *options, **variables):
        command = [sys.executable, "-X", "importtime", "-m", "flows.generate", "--no-judge", *options]
        command += ["--root", self.root, "--host", self.server.url]
        self.output = self.root.parent / "output"
        with self.output.open("wb") as output:
            process = psutil.Popen(command, env=environment() | variables, stdout=output, stderr=subprocess.STDOUT)
        self.addCleanup(lambda: process.poll() is None and (process.kill(), process.wait()))
        return process

    def test_a_temporary_one_is_started_and_does_not_outlive_a_kill(self):
        self.given(1, 4)
        self.script({(4, "cpp"): [Hang()]})
        process = self.begin()
        self.server.wait_for(lambda: process.poll() is not None or len(self.solutions(4)) == 2, timeout=5 * PATIENCE)
        self.assertEqual(len(self.solutions(1)), 3)
        servers = process.children(recursive=True)
        process.kill()
        self.assertTrue(servers)
        self.assertEqual(still_running(servers), [])

    def test_one_that_is_named_but_away_is_a_clear_error(self):
        self.given(5)
        nobody = ScriptedServer()  # It holds a port, and is never started.
        self.addCleanup(nobody.__exit__)
        self.assertEqual(self.begin(PREFECT_API_URL=f"{nobody.url}/api").wait(5 * PATIENCE), 2)
        self.assertIn("unset PREFECT_API_URL", self.output.read_text())
        self.assertNotIn("Traceback", self.output.read_text())

    def test_neither_prefect_nor_the_model_client_is_imported_without_work(self):
        self.given(5)
        self.store(5, "cpp", solution(5, "cpp"))
        self.server.stop()
        for options, status in ((["--languages", "cpp"], 0), (["--dry-run"], 0), (["--frontend-ids", "9"], 2)):
            self.assertEqual(self.begin(*options).wait(PATIENCE), status, options)
            self.assertNotRegex(self.output.read_text(), r"\| +(prefect|ollama)\b|Traceback")
